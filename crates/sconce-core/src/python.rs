//! Conversions to and from the objects of the PyTorch in this process, with pyo3.

use pyo3::exceptions::*;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyType};
use pyo3::{ffi, intern};
use sconce_sys::functions;

use crate::call::{call, library};
use crate::{DType, Device, Error, ErrorKind, Tensor};

/// Fails unless `object` is of a class of `torch`.
fn expect(object: &Bound<'_, PyAny>, class: &PyOnceLock<Py<PyType>>, name: &str) -> PyResult<()> {
    let found = object.get_type();
    if found.is_subclass(class.import(object.py(), "torch", name)?)? {
        return Ok(());
    }
    let message = format!("expected a `torch.{name}`, but found `{}`", found.name()?);
    Err(PyTypeError::new_err(message))
}

/// The same tensor, with its memory and its graph.
#[cfg(feature = "pyo3")] // For the label in the API reference.
impl<'py> FromPyObject<'_, 'py> for Tensor {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        static ADDRESS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = object.py();
        expect(&object, &CLASS, "Tensor")?;
        // Through the base class, since a subclass could answer anything.
        let getter = ADDRESS.get_or_try_init(py, || {
            let base = py.import("torch._C")?.getattr("TensorBase")?;
            PyResult::Ok(base.getattr("_cdata")?.getattr("__get__")?.unbind())
        })?;
        let address: usize = getter.bind(py).call1((object,))?.extract()?;
        let address = std::ptr::with_exposed_provenance_mut(address);
        // SAFETY: it is the `TensorImpl*` of `object`, which is alive, in the libtorch that sconce has taken over.
        Ok(unsafe { call(&functions::tensor_from_python, (address,)) }?)
    }
}

/// The same tensor: the very object, if Python has had it before.
impl<'py> IntoPyObject<'py> for &Tensor {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static WRAP: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        if !library()?.was_in_process {
            let message =
                "sconce loaded a libtorch of its own before Python started; start Python first";
            return Err(PyImportError::new_err(message));
        }
        let wrap = WRAP.import(py, "torch._C", "_wrap_tensor_impl")?;
        // SAFETY: the thread is attached, and the new capsule is owned. It holds no count, and ends before `self`.
        let capsule = unsafe {
            let capsule = ffi::PyCapsule_New(self.handle().as_ptr(), std::ptr::null(), None);
            Bound::from_owned_ptr_or_err(py, capsule)
        }?;
        wrap.call1((capsule,))
    }
}

impl<'py> IntoPyObject<'py> for Tensor {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (&self).into_pyobject(py)
    }
}

impl<'py> FromPyObject<'_, 'py> for DType {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        expect(&object, &CLASS, "dtype")?;
        let name = object.str()?.to_cow()?.replace("torch.", "");
        name.parse()
            .map_err(|_| PyTypeError::new_err(format!("sconce has no dtype `{name}`")))
    }
}

impl<'py> IntoPyObject<'py> for DType {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        py.import(intern!(py, "torch"))?.getattr(self.to_string())
    }
}

/// From a `torch.device`, or a text such as `cuda:1`.
impl<'py> FromPyObject<'_, 'py> for Device {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        if !object.is_instance_of::<PyString>() {
            expect(&object, &CLASS, "device")?;
        }
        Ok(object.str()?.to_cow()?.parse()?)
    }
}

impl<'py> IntoPyObject<'py> for Device {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (py.import(intern!(py, "torch"))?).call_method1("device", (self.to_string(),))
    }
}

/// The exception that PyTorch raises for its [`ErrorKind`]. A libtorch that does not fit is an `ImportError`.
#[cfg(feature = "pyo3")] // For the label in the API reference.
impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let of_torch = |module: &str, name: &str| {
            let make = |py: Python<'_>| {
                let exception = py.import(module)?.call_method1(name, (&message,))?;
                PyResult::Ok(Self::from_value(exception))
            };
            let made = Python::try_attach(make).and_then(PyResult::ok);
            made.unwrap_or_else(|| PyRuntimeError::new_err(message.clone()))
        };
        match error.kind() {
            ErrorKind::Index => PyIndexError::new_err(message),
            ErrorKind::Value => PyValueError::new_err(message),
            ErrorKind::Type => PyTypeError::new_err(message),
            ErrorKind::NotImplemented | ErrorKind::Unsupported => {
                PyNotImplementedError::new_err(message)
            }
            ErrorKind::LinAlg => of_torch("torch.linalg", "LinAlgError"),
            ErrorKind::OutOfMemory => of_torch("torch", "OutOfMemoryError"),
            ErrorKind::Accelerator => of_torch("torch", "AcceleratorError"),
            ErrorKind::Distributed => of_torch("torch.distributed", "DistError"),
            ErrorKind::Load => PyImportError::new_err(message),
            ErrorKind::Io => PyOSError::new_err(message),
            _ => PyRuntimeError::new_err(message),
        }
    }
}
