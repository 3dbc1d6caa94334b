//! A folder with a subfolder of pictures for each class.

use std::path::{Path, PathBuf};

use sconce::data::{Dataset, list_files_with};
use sconce::nn::functional::{InterpolateMode, interpolate};
use sconce::prelude::*;
use sconce::{Error, ErrorKind};

pub struct Pictures {
    pub classes: Vec<String>,
    /// Each with its class.
    files: Vec<(PathBuf, i64)>,
    side: i64,
}

impl Pictures {
    pub fn list(folder: &Path, side: i64) -> Result<Self> {
        let (mut classes, mut files) = (Vec::new(), Vec::new());
        for path in list_files_with(folder, |o| {
            o.recursive(true).extensions(["jpg", "jpeg", "png"])
        })? {
            let names = Vec::from_iter(
                path.iter()
                    .skip(folder.iter().count())
                    .map(|it| it.to_string_lossy()),
            );
            if names.len() < 2 || names.iter().any(|name| name.starts_with('.')) {
                continue;
            }
            if classes.last().is_none_or(|last| *last != names[0]) {
                classes.push(names[0].to_string());
            }
            files.push((path, classes.len() as i64 - 1));
        }
        if classes.len() < 2 {
            let message = format!(
                "{} needs two or more subfolders of PNG or JPEG files",
                folder.display()
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        Ok(Self {
            classes,
            files,
            side,
        })
    }

    /// For a sampler that draws every class equally often.
    pub fn weights(&self) -> Vec<f64> {
        let classes = self.files.chunk_by(|a, b| a.1 == b.1);
        classes
            .flat_map(|files| vec![1. / files.len() as f64; files.len()])
            .collect()
    }
}

fn read(path: &Path) -> Result<Tensor> {
    let reader = image::ImageReader::open(path)?.with_guessed_format()?;
    let image = reader.decode().map_err(Error::other)?.into_rgb8();
    let shape = [1, image.height().into(), image.width().into(), 3];
    Tensor::from_vec(image.into_raw(), shape)?.permute([0, 3, 1, 2])
}

impl Dataset for Pictures {
    type Item = (Tensor, i64);

    fn len(&self) -> usize {
        self.files.len()
    }

    /// A random part of the picture, mirrored half of the time. Each worker has random numbers of
    /// its own, which repeat under the same seed.
    fn get(&self, index: usize) -> Result<(Tensor, i64)> {
        let (path, class) = &self.files[index];
        let mut x = read(path).map_err(|error| error.context(path.display()))?;
        let draws = Tensor::rand([4])?.to_vec::<f32>()?;
        for (dim, place) in [(2, draws[0]), (3, draws[1])] {
            let whole = x.size(dim)? as f32;
            let kept = (whole * (0.7 + 0.3 * draws[2])).ceil().min(whole);
            x = x.narrow(dim, ((whole - kept) * place) as i64, kept as i64)?;
        }
        if draws[3] < 0.5 {
            x = x.flip([3])?;
        }
        x = interpolate(&x, |o| {
            o.size([self.side; 2])
                .mode(InterpolateMode::Bilinear)
                .antialias(true)
        })?;
        let mean = Tensor::new([[[0.485f32]], [[0.456]], [[0.406]]])?;
        let deviation = Tensor::new([[[0.229f32]], [[0.224]], [[0.225]]])?;
        Ok(((x.squeeze_dim(0)? / 255. - mean) / deviation, *class))
    }
}
