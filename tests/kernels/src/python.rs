//! The module that `from_python.py` imports.

use pyo3::prelude::*;
use sconce::prelude::*;
use sconce::{Error, ErrorKind};

#[pymodule]
mod sconce_probe {
    use super::*;

    #[pyfunction]
    fn register() -> Result<()> {
        crate::probe::register::<crate::Probe>()
    }

    #[pyfunction]
    fn same(x: Tensor, dtype: DType, device: Device) -> (Tensor, DType, Device) {
        (x, dtype, device)
    }

    #[pyfunction]
    fn ones(count: i64) -> Result<Tensor> {
        Tensor::ones([count])
    }

    #[pyfunction]
    fn inverse(py: Python<'_>, x: Tensor) -> Result<Tensor> {
        py.detach(|| x.linalg_inv())
    }

    #[pyfunction]
    fn backward(py: Python<'_>, loss: Tensor) -> Result<()> {
        py.detach(|| loss.backward())
    }

    /// The sum of the borrowed elements after `meanwhile` has run, and whether they were the tensor's own memory.
    #[pyfunction]
    fn borrow(x: Tensor, meanwhile: Bound<'_, PyAny>) -> PyResult<(f32, bool)> {
        let (address, elements) = (x.data_ptr()?, x.elements::<f32>()?);
        meanwhile.call0()?;
        Ok((elements.iter().sum(), elements.as_ptr() == address.cast()))
    }

    #[pyfunction]
    fn fail(index: usize) -> Result<()> {
        use ErrorKind::*;
        let kinds = [
            Runtime,
            Index,
            Value,
            Type,
            NotImplemented,
            OutOfMemory,
            Accelerator,
            Io,
        ];
        Err(Error::new(kinds[index], "as asked"))
    }
}
