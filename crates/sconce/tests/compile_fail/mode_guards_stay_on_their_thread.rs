fn send(_: impl Send) {}

fn main() {
    send(sconce::no_grad_guard());
}
