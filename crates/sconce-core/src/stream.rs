//! Queues of work on a GPU, which can run side by side.

use std::ffi::c_void;
use std::fmt;
use std::marker::PhantomData;

use sconce_sys::functions::{self, StreamId};

use crate::call::{call, run};
use crate::modes::{Mode, ModeGuard};
use crate::raw::Raw;
use crate::{Device, Event, Result, cuda};

/// A queue of work on a device: PyTorch's `torch.Stream`.
///
/// A GPU runs each stream's work in order, and different streams side by side. On the CPU all work is
/// done at once, so the same program runs there.
///
/// ```
/// use sconce::{Device, Stream};
///
/// let device = Device::best();
/// let x = Tensor::ones([4, 4])?.to(device)?;
/// let product = Stream::new(device)?.run(|| x.matmul(&x))?;
/// let sum = x.sum()?;
/// assert_eq!(product.join()?.sum()?.add(&sum)?.item::<f32>()?, 80.);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stream {
    device: Device,
    /// `None` where work is done at once.
    id: Option<i64>,
}

impl Stream {
    /// Another stream than the default one. An NVIDIA GPU has 32, which it hands out in rotation, and Apple's
    /// has only its default one.
    pub fn new(device: Device) -> Result<Self> {
        Self::get(device, true)
    }

    /// The stream that gets this thread's operators on `device`.
    #[doc(alias = "current_stream")]
    pub fn current(device: Device) -> Result<Self> {
        Self::get(device, false)
    }

    fn get(device: Device, is_new: bool) -> Result<Self> {
        let device = device.existing()?;
        // SAFETY: the device exists.
        let get = || unsafe { call(&functions::stream_get, (device.raw(), is_new)) };
        let id = device.is_accelerator().then(get).transpose()?;
        Ok(Self { device, id })
    }

    /// Its device, with an index if that has one.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Calls `work` now, and queues its operators on this stream, after all that the current stream has so far.
    ///
    /// The result, and whatever `work` borrows, stay in the [`Pending`] until it is joined. Meanwhile an operator
    /// on another stream waits if it uses what `work` wrote, or writes what `work` used: through an alias, a
    /// gradient or a thread. So does a read on the host. Inside `work`, this stream's GPU is the current one.
    #[doc(alias("stream", "wait_stream", "record_stream"))]
    pub fn run<'a, T>(&self, work: impl FnOnce() -> Result<T> + 'a) -> Result<Pending<'a, T>> {
        self.queue(true, work)
    }

    fn queue<'a, T>(
        &self,
        is_watched: bool,
        work: impl FnOnce() -> Result<T> + 'a,
    ) -> Result<Pending<'a, T>> {
        let begin = |id| Queued::begin(*self, id, is_watched);
        let mut queued = self.id().map(begin).transpose()?;
        let value = match &mut queued {
            Some(queued) => queued.fill(work),
            None => work(),
        }?;
        Ok(Pending {
            queued,
            value,
            _borrows: Borrows(PhantomData),
        })
    }

    /// Makes an event that happens when all the work that is queued now has run.
    pub fn record_event(&self) -> Result<Event> {
        Event::record(*self, true)
    }

    /// Has the work that is queued from now on wait for `event`. The host waits only if the two are on
    /// different types of device.
    pub fn wait_event(&self, event: &Event) -> Result<()> {
        event.block(*self)
    }

    /// Waits until all the work that is queued now has run.
    pub fn synchronize(&self) -> Result<()> {
        Event::record(*self, false)?.synchronize()
    }

    /// The driver's handle, such as a `cudaStream_t`, for another library or for DLPack's `stream`. It is
    /// null on the CPU.
    #[doc(alias = "cuda_stream")]
    pub fn native_handle(&self) -> Result<*mut c_void> {
        // SAFETY: the stream exists.
        let get = |id| unsafe { call(&functions::stream_native, (id,)) };
        self.id().map_or(Ok(std::ptr::null_mut()), get)
    }

    pub(crate) fn id(&self) -> Option<StreamId> {
        let device = self.device.raw();
        self.id.map(|id| StreamId { device, id })
    }
}

/// [`Stream::run`] for `work` that shares no GPU memory which is written before it is joined. Other operators do not
/// pay for that to be watched.
pub fn run_unshared<'a, T>(
    stream: Stream,
    work: impl FnOnce() -> Result<T> + 'a,
) -> Result<Pending<'a, T>> {
    stream.queue(false, work)
}

/// The result of [`Stream::run`], which the GPU may not have written yet. Dropping it joins it.
#[must_use = "dropping it has the current stream wait, so nothing runs beside the work"]
pub struct Pending<'a, T> {
    queued: Option<Queued>,
    value: T,
    _borrows: Borrows<'a>,
}

/// Its destructor has the compiler keep the closure's borrows until a [`Pending`] is dropped.
struct Borrows<'a>(PhantomData<&'a mut ()>);

impl Drop for Borrows<'_> {
    fn drop(&mut self) {}
}

impl<T> Pending<'_, T> {
    /// Has this thread's current stream wait for the work, and gives its result. The host does not wait.
    pub fn join(self) -> Result<T> {
        self.queued.map_or(Ok(()), |mut queued| queued.join())?;
        Ok(self.value)
    }
}

impl<T> fmt::Debug for Pending<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}

/// The shim's record of one run.
#[derive(Clone, Copy)]
pub(crate) struct Work(*mut c_void);

// SAFETY: one thread at a time uses it: the one that runs the closure, and then the owner of its `Queued`.
unsafe impl Send for Work {}
// SAFETY: as for `Send`. Nothing uses it through a shared `Queued`.
unsafe impl Sync for Work {}

impl Work {
    pub(crate) fn enter(self) -> Result<functions::EnteredMode> {
        // SAFETY: `Queued::fill` keeps the record alive for as long as the mode lasts.
        unsafe { call(&functions::work_enter, (self.0,)) }
    }
}

struct Queued {
    stream: Stream,
    work: Work,
    /// It is missing if the closure has failed.
    end: Option<Event>,
    is_joined: bool,
}

impl Queued {
    fn begin(stream: Stream, id: StreamId, is_watched: bool) -> Result<Self> {
        Ok(Self {
            stream,
            // SAFETY: the stream exists.
            work: Work(unsafe { call(&functions::work_begin, (id, is_watched)) }?),
            end: None,
            is_joined: false,
        })
    }

    fn fill<T>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _gpu = cuda::Chosen::until_dropped(self.stream.device);
        // Another stream must not be given a weight that autocast has cast on this one.
        let with_own_casts = || ModeGuard::try_enter(Mode::OwnCasts)?.around(work);
        let value = ModeGuard::try_enter(Mode::Stream(self.work))?.around(with_own_casts)?;
        self.end = Some(Event::record(self.stream, false)?);
        Ok(value)
    }

    fn join(&mut self) -> Result<()> {
        self.is_joined = true;
        let end = (self.end.take()).map_or_else(|| Event::record(self.stream, false), Ok)?;
        // SAFETY: both are alive, and the mode has ended.
        unsafe { run(&functions::work_join, (self.work.0, end.handle())) }
    }
}

impl Drop for Queued {
    fn drop(&mut self) {
        if !self.is_joined {
            // It fails only on a device that has failed for good, which the next call reports.
            let _ = self.join();
        }
        // SAFETY: `self` owns the record, and its mode has ended.
        unsafe { functions::work_free.loaded()(self.work.0) }
    }
}
