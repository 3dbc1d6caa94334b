use sconce::{ExclusiveTensor, Tensor};

fn main() {
    let image = ExclusiveTensor::<u8, _>::zeros([4, 4]).unwrap();
    let _ = image.tensor;
    let _ = image.shallow_clone();
    let _: &Tensor = &image;
}
