use sconce::Tensor;

fn call(x: &Tensor) {
    let _ = x.pow(2);
    let _ = x.must_sum(1);
    let _ = x.flip(2);
}

fn main() {}
