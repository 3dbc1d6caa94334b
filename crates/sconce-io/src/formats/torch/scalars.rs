//! NumPy's numbers, which a training script stores whenever it takes a mean with NumPy.

use sconce_core::{Complex, f16};

use crate::{Object, Value};

/// The Python number that equals one of `dtype` with these bytes, if there is any.
pub(super) fn value(dtype: &Object, bytes: &Value) -> Option<Value> {
    let code = dtype.arguments().first()?.as_str()?;
    // Python 2's bytes read as text if they happen to be UTF-8.
    let mut bytes = (bytes.as_bytes().or(bytes.as_str().map(str::as_bytes))?).to_vec();
    if code.get(1..)?.parse() != Ok(bytes.len()) {
        return None;
    }
    let parts = 1 + usize::from(code.starts_with('c'));
    let width = bytes.len() / parts;
    if dtype.state()?.get(1)?.as_str()? == ">" {
        bytes.chunks_mut(width.max(1)).for_each(<[u8]>::reverse);
    }
    let float = |bytes: &[u8]| match *bytes {
        [a, b] => Some(f16::from_le_bytes([a, b]).to_f64()),
        [a, b, c, d] => Some(f32::from_le_bytes([a, b, c, d]).into()),
        _ => Some(f64::from_le_bytes(bytes.try_into().ok()?)),
    };
    let word = |fill| {
        let mut word = [fill; 8];
        word.get_mut(..bytes.len())?.copy_from_slice(&bytes);
        Some(u64::from_le_bytes(word))
    };
    Some(match code.as_bytes()[0] {
        b'b' => Value::Bool(word(0)? != 0),
        b'u' => word(0)?.into(),
        b'i' => Value::Int(word(if *bytes.last()? < 0x80 { 0 } else { 0xff })? as i64),
        b'f' => float(&bytes)?.into(),
        b'c' => Complex::new(float(&bytes[..width])?, float(&bytes[width..])?).into(),
        _ => return None,
    })
}
