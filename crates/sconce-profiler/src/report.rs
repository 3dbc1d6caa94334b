//! The recorded events as a table, and as a trace.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use sconce_core::Result;
use sconce_io::error::cannot;
use sconce_io::files::atomic::replace;
use serde_json::json;

/// An operator's call or a kernel; or an allocation or a release, if `bytes` is not zero.
#[derive(Clone)]
pub(crate) struct Event {
    pub name: String,
    pub shapes: String,
    pub start: i64,
    pub end: i64,
    pub bytes: i64,
    /// A GPU and a stream, or -1 and a thread.
    pub track: (i64, i64),
}

/// All calls of one operator, or of one kernel on a GPU.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Row {
    /// Such as `aten::linear`.
    pub name: String,
    /// How often it ran.
    pub calls: usize,
    /// Its time, with that of the operators that it called.
    pub total_time: Duration,
    /// Its time without them.
    pub self_time: Duration,
    /// The bytes of tensors that it and the operators that it called allocated, freed since or not.
    pub allocated: u64,
}

/// What [`profile`](crate::profile) recorded. `Display` prints its [rows](Self::rows) as a table.
#[derive(Clone)]
pub struct Profile {
    events: Vec<Event>,
    rows: Vec<Row>,
}

impl Profile {
    pub(crate) fn new(mut events: Vec<Event>) -> Self {
        events.retain(|event| event.bytes != 0 || !event.name.starts_with('['));
        events.sort_by_key(|event| (event.track, event.start, Reverse(event.end)));
        let mut rows = HashMap::<&str, Row>::new();
        // The calls around the event, from the outermost. One inside another of its name counts once.
        let mut open = Vec::<(&Event, bool)>::new();
        for event in &events {
            open.retain(|(outer, _)| {
                outer.track == event.track && outer.end >= event.end.max(event.start + 1)
            });
            if event.bytes != 0 {
                for (outer, _) in open.iter().filter(|outer| outer.1) {
                    rows.entry(&outer.name).or_default().allocated += event.bytes.max(0) as u64;
                }
                continue;
            }
            let time = Duration::from_nanos((event.end - event.start).max(0) as u64);
            if let Some(caller) = open
                .last()
                .and_then(|(outer, _)| rows.get_mut(&*outer.name))
            {
                caller.self_time = caller.self_time.saturating_sub(time);
            }
            let is_outermost = open.iter().all(|(outer, _)| outer.name != event.name);
            let row = rows.entry(&event.name).or_default();
            row.calls += 1;
            row.self_time += time;
            row.total_time += time * u32::from(is_outermost);
            open.push((event, is_outermost));
        }
        let mut rows = Vec::from_iter(rows.into_iter().map(|(name, row)| Row {
            name: name.into(),
            ..row
        }));
        rows.sort_by_key(|row| Reverse(row.self_time));
        Self { events, rows }
    }

    /// The operators, from the one with the most time of its own.
    #[doc(alias = "key_averages")]
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Writes the JSON that Perfetto and `chrome://tracing` show: each call with its inputs'
    /// shapes, and the change of allocated memory over time.
    #[doc(alias = "export_chrome_trace")]
    pub fn save_chrome_trace(&self, path: impl AsRef<Path>) -> Result<()> {
        let mut events = Vec::from_iter(&self.events);
        events.sort_by_key(|event| event.start);
        let write = |file: &File, _: &Path| {
            let mut file = BufWriter::new(file);
            let (mut held, microseconds) = (0, |nanoseconds: i64| nanoseconds as f64 / 1e3);
            write!(
                file,
                r#"{{"traceEvents":[{}"#,
                json!({"ph": "M", "name": "process_name", "pid": 0, "args": {"name": "CPU"}})
            )?;
            for event in &events {
                let (start, (gpu, thread)) = (microseconds(event.start), event.track);
                held += event.bytes;
                let record = match event.bytes {
                    0 => json!({
                        "ph": "X", "name": event.name, "pid": gpu + 1, "tid": thread, "ts": start,
                        "dur": microseconds(event.end - event.start), "args": {"shapes": event.shapes},
                    }),
                    _ => {
                        json!({"ph": "C", "name": "memory", "pid": 0, "ts": start, "args": {"bytes": held}})
                    }
                };
                write!(file, ",\n{record}")?;
            }
            writeln!(file, "]}}")?;
            Ok(file.flush()?)
        };
        replace(path.as_ref(), write).map_err(cannot("save", path.as_ref()))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self
            .rows
            .iter()
            .map(|row| row.name.len())
            .max()
            .unwrap_or(0)
            .clamp(8, 60);
        let all: Duration = self.rows.iter().map(|row| row.self_time).sum();
        write!(
            f,
            "{:width$}    Calls    Self ms  Self %   Total ms  Allocated MB",
            "Operator"
        )?;
        for Row {
            name,
            calls,
            total_time,
            self_time,
            allocated,
        } in &self.rows
        {
            let [own, total] = [self_time, total_time].map(|time| time.as_secs_f64() * 1e3);
            let (share, megabytes) = (
                100. * self_time.div_duration_f64(all),
                *allocated as f64 / 1e6,
            );
            write!(
                f,
                "\n{name:width$.width$} {calls:8} {own:10.3} {share:7.1} {total:10.3} {megabytes:13.3}"
            )?;
        }
        Ok(())
    }
}

impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Profile")
            .field("rows", &self.rows)
            .finish_non_exhaustive()
    }
}
