use sconce::Tensor;

fn negate(x: &Tensor) {
    x.must_neg_();
}

fn alias(x: &mut Tensor) {
    x.must_neg_out(x);
}

fn main() {}
