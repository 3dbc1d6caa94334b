use sconce::ExclusiveTensor;

fn image() -> ExclusiveTensor<u8, sconce::ndarray::Ix2> {
    ExclusiveTensor::zeros([4, 4]).unwrap()
}

fn a_slice_outlives_the_handover() {
    let image = image();
    let pixels = image.as_slice();
    image.into_tensor().zero_().unwrap();
    assert_eq!(pixels[0], 0);
}

fn a_view_is_read_during_a_write() {
    let mut image = image();
    let view = image.array_view();
    image.as_slice_mut()[0] = 1;
    assert_eq!(view[[0, 0]], 1);
}

fn a_view_outlives_the_tensor() {
    let mut view = {
        let mut image = image();
        image.array_view_mut()
    };
    view[[0, 0]] = 1;
}

fn main() {}
