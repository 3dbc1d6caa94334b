//! Finds and classes what differs between two versions of one op or enum.

use super::Class::{self, Additive, Behaviour, Breaking};
use super::surface::{Function, Op, default};
use crate::Release;
use crate::ops_file::Mode;
use crate::plan::{Param, Role};
use crate::schema::Literal;

/// Each difference with its class.
pub(super) type Notes = Vec<(Class, String)>;

/// `shared` is the releases that both sides list.
pub(super) fn op(old: Option<&Op>, new: Option<&Op>, shared: &[Release]) -> Notes {
    use Op::{Generated, Manual, Skipped};
    let note = |class, text: &str| vec![(class, text.to_owned())];
    match (old, new) {
        (Some(Generated(old)), Some(Generated(new))) => function(old, new, shared),
        (None | Some(Skipped(_)), None | Some(Skipped(_))) => Vec::new(),
        (None | Some(Skipped(_)), Some(_)) => note(Additive, "added"),
        (Some(_), None) => note(Breaking, "removed"),
        (Some(_), Some(Skipped(reason))) => {
            note(Breaking, &format!("removed, and now skipped: {reason}"))
        }
        (Some(Manual(old)), Some(Manual(new))) if old == new => Vec::new(),
        (Some(Manual(_)), Some(Manual(_))) => note(Breaking, "renamed"),
        // Nothing here knows the hand-written signature, so the worst is assumed.
        (Some(Generated(_)), Some(Manual(_))) => note(Breaking, "now written by hand"),
        (Some(Manual(_)), Some(Generated(_))) => note(Breaking, "no longer written by hand"),
    }
}

fn function(old: &Function, new: &Function, shared: &[Release]) -> Notes {
    let mut notes = Notes::new();
    let mut note =
        |applies: bool, class, text: &str| notes.extend(applies.then(|| (class, text.to_owned())));
    note(old.path != new.path, Breaking, "renamed");
    note(!old.is_unsafe && new.is_unsafe, Breaking, "now `unsafe`");
    note(
        old.is_unsafe && !new.is_unsafe,
        Additive,
        "no longer `unsafe`",
    );
    note(old.returns != new.returns, Breaking, "returns another type");
    note(
        old.checks != new.checks,
        Behaviour,
        "checks its arguments differently",
    );
    note(
        old.guards != new.guards,
        Behaviour,
        "is guarded differently",
    );
    for release in shared {
        let (had, has) = (
            old.releases.contains(release),
            new.releases.contains(release),
        );
        note(
            had && !has,
            Breaking,
            &format!("no longer works on {release}"),
        );
        note(!had && has, Additive, &format!("now works on {release}"));
    }
    if let Some(release) = new.removed_in.filter(|_| old.removed_in.is_none()) {
        note(
            true,
            Behaviour,
            &format!("deprecated: libtorch {release} removed it"),
        );
    }
    notes.extend(required(&old.required, &new.required));
    notes.extend(options(&old.options, &new.options));
    // A reviewer should confirm that this is the same argument, and not a new one in its place.
    for (was, position) in old
        .schema
        .arguments
        .iter()
        .zip(old.schema.align(&new.schema))
    {
        let is = position.map(|position| &new.schema.arguments[position].name);
        if let Some(is) = is.filter(|is| **is != was.name) {
            notes.push((
                Additive,
                format!("upstream renamed `{}` to `{is}`", was.name),
            ));
        }
    }
    if notes.is_empty() && old.schema != new.schema {
        notes.push((
            Additive,
            "its schema changed, and calls stay the same".to_owned(),
        ));
    }
    notes
}

fn required(old: &[Param], new: &[Param]) -> Notes {
    let fits = |(old, new): (&Param, &Param)| {
        (old.role == Role::Receiver) == (new.role == Role::Receiver) && accepts_all(old, new)
    };
    if old.len() != new.len() || !old.iter().zip(new).all(fits) {
        return vec![(Breaking, "takes other arguments".to_owned())];
    }
    let mut notes = Notes::new();
    for (was, is) in old.iter().zip(new) {
        if was.rust != is.rust && old.iter().any(|other| other.rust == is.rust) {
            // The call still compiles, which makes this the worst kind.
            notes.push((
                Breaking,
                format!("`{}` is in the place of `{}`", is.rust, was.rust),
            ));
        } else if was.rust != is.rust {
            notes.push((
                Additive,
                format!("`{}` is now called `{}`", was.rust, is.rust),
            ));
        }
        notes.extend(widened(was, is));
    }
    notes
}

fn options(old: &[Param], new: &[Param]) -> Notes {
    let mut notes = Notes::new();
    for was in old {
        let name = &was.rust;
        let Some(is) = new.iter().find(|is| is.rust == *name) else {
            notes.push((Breaking, format!("the option `{name}` is gone")));
            continue;
        };
        if accepts_all(was, is) {
            notes.extend(widened(was, is));
        } else {
            notes.push((Breaking, format!("the option `{name}` has another type")));
        }
        let (from, to) = (default(was), default(is));
        if value(from) != value(to) {
            notes.push((
                Behaviour,
                format!("the default of `{name}` went from `{from}` to `{to}`"),
            ));
        }
    }
    let added = new
        .iter()
        .filter(|is| old.iter().all(|was| was.rust != is.rust));
    notes.extend(added.map(|is| (Additive, format!("new option `{}`", is.rust))));
    notes
}

/// A default without the differences that are only of spelling, such as `1` and `1.0`.
fn value(default: &str) -> Literal {
    match Literal::parse(default) {
        Literal::Float(float) if float == (float as i64) as f64 => Literal::Int(float as i64),
        literal => literal,
    }
}

/// Whether all that `old` accepted still compiles.
fn accepts_all(old: &Param, new: &Param) -> bool {
    let key = |param: &Param| param.crossing.key.replace("SymInt", "int");
    old.crossing.accepts == new.crossing.accepts || key(old) + "?" == key(new)
}

fn widened(old: &Param, new: &Param) -> Option<(Class, String)> {
    (old.crossing.accepts != new.crossing.accepts)
        .then(|| (Additive, format!("`{}` may now be `None`", new.rust)))
}

pub(super) fn mode(old: Option<&Mode>, new: Option<&Mode>) -> Notes {
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (&old.values, &new.values),
        (Some(_), None) => return vec![(Breaking, "removed".to_owned())],
        (None, _) => return vec![(Additive, "added".to_owned())],
    };
    let mut notes = Notes::new();
    for (variant, was) in old {
        match new.iter().find(|(name, _)| name == variant) {
            None => notes.push((Breaking, format!("the variant `{variant}` is gone"))),
            Some((_, is)) if is != was => {
                notes.push((
                    Behaviour,
                    format!("`{variant}` went from `{was}` to `{is}`"),
                ));
            }
            Some(_) => {}
        }
    }
    let added = new
        .iter()
        .filter(|(variant, _)| old.iter().all(|(name, _)| name != variant));
    notes.extend(added.map(|(variant, _)| (Additive, format!("new variant `{variant}`"))));
    notes
}
