use sconce::Tensor;

fn call(x: &Tensor, size: i64) {
    x.must_reshape(size);
}

fn main() {}
