//! Converts between tensors and the buffers of the crate `image`.

use std::ops::Deref;

use image::{ImageBuffer, Pixel};

use crate::call::must_form;
use crate::{Element, Error, ErrorKind, Result, Tensor};

/// # Buffers of `image`
#[cfg(feature = "image")] // For the label in the API reference.
impl Tensor {
    /// Copies a picture into a contiguous CPU tensor of shape `[channels, height, width]`.
    ///
    /// The values and their type stay as they are, so an `RgbImage` gives `U8` from 0 to 255. For floats from 0
    /// to 1, divide by 255, or pass `&picture.to_rgb32f()`.
    #[doc(alias("pil_to_tensor", "to_tensor"))]
    pub fn from_image<P, C>(image: &ImageBuffer<P, C>) -> Result<Tensor>
    where
        P: Pixel<Subpixel: Element>,
        C: Deref<Target = [P::Subpixel]>,
    {
        let shape = [image.height(), image.width(), P::CHANNEL_COUNT.into()].map(i64::from);
        // The container may be longer than the picture.
        let values = &image.as_raw()[..shape.iter().product::<i64>() as usize];
        (Self::from_slice_shaped(values, shape)?.permute([2, 0, 1])?).contiguous()
    }
    must_form!(must_from_image = from_image[P: Pixel<Subpixel: Element>, C: Deref<Target = [P::Subpixel]>](image: &ImageBuffer<P, C>) -> Tensor);

    /// Copies a tensor of shape `[channels, height, width]` into a picture, as in `let picture: RgbImage = x.to_image()?`.
    /// For one channel, `[height, width]` does too.
    ///
    /// The dtype must be that of the picture's values, since each type has its own value for white.
    #[doc(alias = "to_pil_image")]
    pub fn to_image<P: Pixel<Subpixel: Element>>(
        &self,
    ) -> Result<ImageBuffer<P, Vec<P::Subpixel>>> {
        let (tensor, channels) = (self.detach()?, i64::from(P::CHANNEL_COUNT));
        let (found, wanted) = (tensor.dtype(), P::Subpixel::DTYPE);
        if found != wanted {
            let message = format!(
                "cannot read a {found} tensor as a picture of {wanted}; scale it to that type's range first, \
                 as `(x * 255).round()?.clamp(0, 255)?.to(DType::U8)` does for floats from 0 to 1"
            );
            return Err(Error::new(ErrorKind::Type, message));
        }
        let shape = tensor.shape();
        let unfit = || {
            let message = format!(
                "this picture needs the shape [{channels}, height, width] with sides below 2^32, but the shape is {shape}"
            );
            Error::new(ErrorKind::Value, message)
        };
        let (height, width, pixels) = match shape[..] {
            [height, width] if channels == 1 => (height, width, tensor),
            [found, height, width] if found == channels => {
                (height, width, tensor.permute([1, 2, 0])?)
            }
            _ => return Err(unfit()),
        };
        let (Ok(width), Ok(height)) = (width.try_into(), height.try_into()) else {
            return Err(unfit());
        };
        ImageBuffer::from_raw(width, height, pixels.to_vec()?).ok_or_else(unfit)
    }
    must_form!(must_to_image = to_image[P: Pixel<Subpixel: Element>](&self) -> ImageBuffer<P, Vec<P::Subpixel>>);
}
