//! The features `image` and `serde`.

use image::{GrayImage, ImageBuffer, Luma, Rgb, RgbImage, Rgba};
use sconce::ErrorKind;
use sconce::prelude::*;

#[test]
fn a_picture_has_its_channels_first() -> Result<()> {
    let picture = RgbImage::from_fn(4, 2, |x, y| Rgb([x as u8, y as u8, 255]));
    let tensor = Tensor::from_image(&picture)?;
    assert!(tensor.is_contiguous() && tensor.dtype() == DType::U8);
    let planes = [[[0, 1, 2, 3]; 2], [[0; 4], [1; 4]], [[255; 4]; 2]];
    assert_eq!(tensor.to_list::<Vec<Vec<Vec<u8>>>>()?, planes);
    assert_eq!(tensor.to_image()?, picture);

    let turned: GrayImage = tensor.select(0, 0)?.t()?.to_image()?;
    assert_eq!(turned, GrayImage::from_fn(2, 4, |_, y| Luma([y as u8])));

    let longer = [0.25f32, 0.5, 0.75, 1., 9.];
    let lent = ImageBuffer::<Rgba<f32>, _>::from_raw(1, 1, &longer[..]).unwrap();
    assert_eq!(Tensor::from_image(&lent)?.to_vec::<f32>()?, longer[..4]);

    let empty = Tensor::from_image(&RgbImage::new(0, 5))?;
    assert_eq!(empty.to_image::<Rgb<u8>>()?.dimensions(), (0, 5));
    Ok(())
}

#[test]
fn a_tensor_that_is_no_such_picture_is_refused() -> Result<()> {
    let bytes = |shape: &[i64]| Tensor::zeros_with(shape, |o| o.dtype(DType::U8));
    for shape in [&[5, 4, 3][..], &[1, 3, 4, 4], &[4, 4], &[3, 0, 1 << 32]] {
        let error = bytes(shape)?.to_image::<Rgb<u8>>().unwrap_err();
        assert!(error.to_string().contains("[3, height, width]"), "{error}");
    }
    let darker = bytes(&[3, 1, 1])?.to_image::<Rgb<u16>>().unwrap_err();
    let rounded = Tensor::ones([3, 1, 1])?.to_image::<Rgb<u8>>().unwrap_err();
    assert_eq!([darker.kind(), rounded.kind()], [ErrorKind::Type; 2]);
    Ok(())
}

#[test]
fn settings_are_stored_as_pytorch_writes_them() {
    let text = r#"[["cpu","cuda","cuda:1"],"bfloat16",[2,3]]"#;
    let devices = [Device::Cpu, Device::CurrentCuda, Device::Cuda(1)];
    let settings = (devices, DType::BF16, Shape::from([2, 3]));
    assert_eq!(serde_json::to_string(&settings).unwrap(), text);
    let read: ([Device; 3], DType, Shape) = serde_json::from_reader(text.as_bytes()).unwrap();
    assert_eq!(read, settings);
    let error = serde_json::from_str::<Device>(r#""gpu""#).unwrap_err();
    assert!(error.to_string().contains("is not a device"), "{error}");
}
