//! The header of a `.npy` file: a Python dict that gives the type, the order and the shape.

use std::io::Read;

const MAGIC: &[u8] = b"\x93NUMPY";
/// A numeric array's header takes at most about 1.5 KB.
const MAX_LEN: u32 = 1 << 16;

#[derive(Debug, PartialEq)]
pub(crate) struct Header {
    /// NumPy's type string, such as `<f4`.
    pub descr: String,
    pub fortran_order: bool,
    pub shape: Vec<i64>,
}

impl Header {
    /// Reads a header, and counts the bytes before the elements.
    pub fn read(mut input: impl Read) -> Result<(Self, u64), String> {
        let mut fill = |bytes: &mut [u8]| {
            (input.read_exact(bytes))
                .map_err(|error| format!("its header is truncated or damaged ({error})"))
        };
        let (mut start, mut len) = ([0; 8], [0; 4]);
        fill(&mut start)?;
        let width = match start.strip_prefix(MAGIC) {
            Some([1, _]) => 2,
            Some([2 | 3, _]) => 4,
            Some([version, _]) => return Err(format!("it has the unknown version {version}")),
            _ => return Err("it is not a NumPy array".into()),
        };
        fill(&mut len[..width])?;
        let len = u32::from_le_bytes(len);
        if len > MAX_LEN {
            return Err(format!(
                "its header claims {len} bytes, over the limit of {MAX_LEN}"
            ));
        }
        let mut text = vec![0; len as usize];
        fill(&mut text)?;
        let text: String = String::from_utf8_lossy(&text).split_whitespace().collect();
        let text = text.replace('"', "'");
        // The list of a record's fields stands between the first bracket and the last.
        let text = match (text.split_once("'descr':["), text.rsplit_once(']')) {
            (Some((before, _)), Some((_, after))) => format!("{before}'descr':'V'{after}"),
            _ => text,
        };
        let header = Self::parse(&text).ok_or("its header is malformed")?;
        Ok((header, 8 + width as u64 + u64::from(len)))
    }

    /// `text` has no white space, and single quotes only.
    fn parse(text: &str) -> Option<Self> {
        let (mut descr, mut fortran_order, mut shape) = (None, None, None);
        let mut rest = text.strip_prefix('{')?;
        while rest != "}" {
            let (key, value) = rest.strip_prefix('\'')?.split_once("':")?;
            let end = match value.bytes().next()? {
                b'\'' => value[1..].find('\'')? + 2,
                b'(' => value.find(')')? + 1,
                _ => value.find([',', '}'])?,
            };
            let (value, after) = value.split_at(end);
            match (key, value) {
                ("descr", _) => descr = Some(value.trim_matches('\'').to_owned()),
                ("fortran_order", "True" | "False") => fortran_order = Some(value == "True"),
                ("shape", _) => shape = Some(sizes(value)?),
                _ => return None,
            }
            rest = after.strip_prefix(',').unwrap_or(after);
        }
        Some(Self {
            descr: descr?,
            fortran_order: fortran_order?,
            shape: shape?,
        })
    }

    /// The bytes before the elements, padded so that those are aligned.
    pub fn to_bytes(&self) -> Vec<u8> {
        let shape: String = self.shape.iter().map(|size| format!("{size},")).collect();
        let order = if self.fortran_order { "True" } else { "False" };
        let descr = &self.descr;
        let text = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape})}}");
        let len = (text.len() + 11).next_multiple_of(64) - 10;
        let text = format!("{text:0$}\n", len - 1);
        [MAGIC, &[1, 0], &(len as u16).to_le_bytes(), text.as_bytes()].concat()
    }
}

fn sizes(tuple: &str) -> Option<Vec<i64>> {
    // Python 2 ends a long integer with `L`.
    let size = |text: &str| text.trim_end_matches('L').parse().ok().filter(|&n| n >= 0);
    let inner = tuple.strip_prefix('(')?.strip_suffix(')')?;
    inner.split_terminator(',').map(size).collect()
}
