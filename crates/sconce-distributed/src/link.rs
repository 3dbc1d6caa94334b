//! Starts a group's operations in the order of their calls, once the ranks agree on them.
//!
//! Gloo ends the process that is sent more bytes than it expects. So where every rank is sconce's,
//! the ranks first exchange a label of a fixed size that describes the operation.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::slice;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use sconce_core::raw::Raw;
use sconce_core::threads::lock;
use sconce_core::threads::pinned;
use sconce_core::{DType, Device, Result, Tensor};

use crate::ffi::{self, Joined, Kind, Operation, Owned};

const LABEL_BYTES: usize = 128;
/// Tensors travel under tag 0, as Python's do.
const SENDER_LABEL: i32 = 1;
const RECEIVER_LABEL: i32 = 2;

/// This rank's connections to the others.
pub struct Link {
    pub group: Owned,
    pub rank: usize,
    pub size: usize,
    /// The CPU for Gloo, and the rank's GPU for NCCL.
    pub device: Device,
    pub only_sconce: bool,
    /// For each lane, what is closed once its latest operation has started.
    latest: Mutex<HashMap<Lane, Receiver<()>>>,
}

/// Operations that must start in order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Collectives,
    To(i32),
    From(i32),
}

/// An operation with its tensors, which are flat, dense and of one size, dtype and usable device.
pub struct Job {
    /// All that the ranks must agree on.
    pub label: String,
    pub kind: Kind,
    /// The code of a reduction, or a rank of the group.
    pub argument: i32,
    pub own: Option<Tensor>,
    /// One for each rank, or none.
    pub each: Vec<Tensor>,
}

/// Sees an operation through to its end.
pub type Finish = Box<dyn FnOnce() -> Result<()> + Send>;

/// A place in a lane. The next operation starts once this is dropped.
struct Ticket {
    before: Option<Receiver<()>>,
    _after: Sender<()>,
}

impl Ticket {
    fn wait(&self) {
        self.before.iter().flatten().for_each(drop);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.wait();
    }
}

impl Link {
    /// # Safety
    /// `joined` must be a new group with the other settings.
    pub unsafe fn new(joined: Joined, rank: usize, size: usize, device: Device) -> Self {
        Self {
            // SAFETY: the caller hands it over.
            group: unsafe { Owned::new(joined.group, ffi::group_release.loaded()) },
            rank,
            size,
            device,
            only_sconce: joined.only_sconce,
            latest: Mutex::default(),
        }
    }

    pub fn is_gloo(&self) -> bool {
        self.device == Device::Cpu
    }

    /// Whether labels are exchanged.
    pub fn is_checked(&self) -> bool {
        self.only_sconce && self.is_gloo()
    }

    /// Gives `job` its place in the order, without waiting for another rank.
    pub fn submit(self: &Arc<Self>, job: Job) -> Result<Finish> {
        let lane = match job.kind {
            Kind::Send => Lane::To(job.argument),
            Kind::Recv => Lane::From(job.argument),
            _ => Lane::Collectives,
        };
        let link = Arc::clone(self);
        if !self.is_checked() {
            let work = self.start_job(&job)?;
            return Ok(Box::new(move || link.wait(work)));
        }
        let ticket = self.take_ticket(lane);
        Ok(Box::new(move || {
            ticket.wait();
            match lane {
                Lane::Collectives => link.agree(&job.label)?,
                Lane::To(peer) => link.agree_with(peer, true, &job.label)?,
                Lane::From(peer) => link.agree_with(peer, false, &job.label)?,
            }
            let work = link.start_job(&job)?;
            drop(ticket);
            link.wait(work)
        }))
    }

    /// The same ranks on connections of their own. The link must be checked.
    pub fn duplicate(&self) -> Result<Self> {
        let ticket = self.take_ticket(Lane::Collectives);
        ticket.wait();
        self.agree("DistributedDataParallel::new")?;
        // SAFETY: the group is alive, and the new one has its settings.
        unsafe {
            let joined = ffi::call(&ffi::group_duplicate, (self.group.get(),))?;
            Ok(Self::new(joined, self.rank, self.size, self.device))
        }
    }

    /// Fails on every rank unless all give the same label. It does not wait in a lane.
    pub fn agree(&self, label: &str) -> Result<()> {
        let (own, all) = (encode(label)?, blank_labels(self.size)?);
        self.wait(self.start(Kind::AllGather, 0, 0, Some(&own), &all.unbind(0)?)?)?;
        let all = all.to_vec::<u8>()?;
        let first = &all[..LABEL_BYTES];
        for (rank, label) in all.chunks(LABEL_BYTES).enumerate() {
            ensure!(
                label == first,
                Value,
                "the ranks are not making the same call\n  rank 0: {}\n  rank {rank}: {}",
                decode(first),
                decode(label)
            );
        }
        Ok(())
    }

    fn agree_with(&self, peer: i32, sends: bool, label: &str) -> Result<()> {
        let (own, other) = (encode(label)?, blank_labels(1)?);
        let (out, back) = if sends {
            (SENDER_LABEL, RECEIVER_LABEL)
        } else {
            (RECEIVER_LABEL, SENDER_LABEL)
        };
        let receiving = self.start(Kind::Recv, peer, back, Some(&other), &[])?;
        self.wait(self.start(Kind::Send, peer, out, Some(&own), &[])?)?;
        self.wait(receiving)?;
        let other = other.to_vec::<u8>()?;
        let (does, answers) = if sends {
            ("sends", "expects")
        } else {
            ("expects", "sends")
        };
        ensure!(
            other == own.to_vec::<u8>()?,
            Value,
            "rank {} {does} {label}, but rank {peer} {answers} {}",
            self.rank,
            decode(&other)
        );
        Ok(())
    }

    fn take_ticket(&self, lane: Lane) -> Ticket {
        let (after, next) = mpsc::channel();
        let mut latest = lock(&self.latest);
        Ticket {
            before: latest.insert(lane, next),
            _after: after,
        }
    }

    fn start_job(&self, job: &Job) -> Result<Owned> {
        self.start(job.kind, job.argument, 0, job.own.as_ref(), &job.each)
    }

    fn start(
        &self,
        kind: Kind,
        argument: i32,
        tag: i32,
        own: Option<&Tensor>,
        each: &[Tensor],
    ) -> Result<Owned> {
        let operation = Operation {
            kind,
            argument,
            tag,
        };
        // Another thread may resize what the work is using.
        let pin = |tensors: &[Tensor]| tensors.iter().map(pinned).collect::<Result<Vec<_>>>();
        let (own, each) = (pin(own.map_or(&[], slice::from_ref))?, pin(each)?);
        let arguments = (self.group.get(), operation, own.raw(), each.raw());
        // SAFETY: the arguments are as `Job` asks, and the work keeps its own handles.
        unsafe {
            let work = ffi::call(&ffi::work_start, arguments)?;
            Ok(Owned::new(work, ffi::work_release.loaded()))
        }
    }

    fn wait(&self, work: Owned) -> Result<()> {
        // SAFETY: both are alive, and the work is this group's.
        unsafe { ffi::call(&ffi::work_wait, (self.group.get(), work.get())) }
    }
}

fn blank_labels(count: usize) -> Result<Tensor> {
    Tensor::zeros_with([count as i64, LABEL_BYTES as i64], |o| o.dtype(DType::U8))
}

fn encode(label: &str) -> Result<Tensor> {
    let mut bytes = label.as_bytes().to_vec();
    if bytes.len() > LABEL_BYTES {
        let ending = format!("... #{:016x}", digest(label));
        bytes.splice(LABEL_BYTES - ending.len().., ending.bytes());
    }
    bytes.resize(LABEL_BYTES, b' ');
    Tensor::from_slice(&bytes)
}

fn decode(label: &[u8]) -> String {
    String::from_utf8_lossy(label).trim_end().to_owned()
}

/// A hash that does not depend on the release of Rust that built a rank: FNV-1a.
pub fn digest(value: impl Hash) -> u64 {
    struct Fnv(u64);

    impl Hasher for Fnv {
        fn write(&mut self, bytes: &[u8]) {
            for &byte in bytes {
                self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    value.hash(&mut hasher);
    hasher.finish()
}
