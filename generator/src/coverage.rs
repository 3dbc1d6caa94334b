//! How much of each release is generated, written by hand or skipped, and why.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::Release;
use crate::plan::{Api, Question, Safety};
use crate::text::one_line;

const UNSERVED: &str =
    "Its schema there does not fit its signature. `generate` names the field to set.";

/// How many names are shown for one reason.
const SHOWN: usize = 6;

/// The overloads of one release, by what became of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Safe functions of `Tensor`.
    pub safe: usize,
    /// `unsafe` functions of `Tensor`.
    pub not_safe: usize,
    /// Functions in `sconce::internal`.
    pub internal: usize,
    /// Written by hand.
    pub manual: usize,
    /// Left out.
    pub skipped: usize,
}

impl Counts {
    /// Counts the overloads of `release`.
    pub fn of(api: &Api, release: Release) -> Self {
        let mut counts = Self::default();
        for plan in &api.plans {
            match plan.safety {
                _ if plan.unserved().any(|it| it == release) => counts.skipped += 1,
                _ if !plan.releases.contains(&release) => {}
                Safety::Safe => counts.safe += 1,
                Safety::Unsafe(_) => counts.not_safe += 1,
                Safety::Internal(_) => counts.internal += 1,
            }
        }
        for omitted in api
            .omitted
            .iter()
            .filter(|omitted| omitted.releases.contains(&release))
        {
            *(if omitted.manual {
                &mut counts.manual
            } else {
                &mut counts.skipped
            }) += 1;
        }
        counts
    }

    /// Those that are generated.
    pub fn generated(self) -> usize {
        self.safe + self.not_safe + self.internal
    }

    /// All of them.
    pub fn total(self) -> usize {
        self.generated() + self.manual + self.skipped
    }
}

/// A table of the counts in each release, then the reasons.
pub fn report(api: &Api) -> String {
    let mut text =
        "release  overloads  generated  (safe  unsafe  internal)  manual  skipped\n".to_owned();
    for &release in &api.releases {
        let counts @ Counts {
            safe,
            not_safe,
            internal,
            manual,
            skipped,
        } = Counts::of(api, release);
        let (total, generated) = (counts.total(), counts.generated());
        let release = match api.has_kernels {
            true => "any".to_owned(),
            false => release.to_string(),
        };
        let _ = writeln!(
            text,
            "{release:<7}  {total:>9}  {generated:>9}  {safe:>5}  {not_safe:>6}  {internal:>8}   {manual:>6}  {skipped:>7}"
        );
    }
    let mut reasons: BTreeMap<_, Vec<(String, &[Release])>> = BTreeMap::new();
    for omitted in &api.omitted {
        let ops = reasons
            .entry((!omitted.manual, omitted.reason.as_str()))
            .or_default();
        ops.push((omitted.name.clone(), &omitted.releases));
    }
    for plan in &api.plans {
        for question in &plan.questions {
            reasons
                .entry((true, UNSERVED))
                .or_default()
                .push((plan.name(), &question.releases));
        }
    }
    for ((skipped, reason), ops) in reasons {
        let count_in = |release| {
            ops.iter()
                .filter(|(_, releases)| releases.contains(release))
                .count()
        };
        let counts: Vec<usize> = api.releases.iter().map(count_in).collect();
        let counts = if counts.iter().all(|count| *count == ops.len()) {
            format!("{} in every release", ops.len())
        } else {
            let each = counts
                .iter()
                .zip(&api.releases)
                .filter(|(count, _)| **count > 0);
            each.map(|(count, release)| format!("{count} in {release}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let names: Vec<&str> = ops
            .iter()
            .take(SHOWN)
            .map(|(name, _)| name.as_str())
            .collect();
        let more = if ops.len() > SHOWN { ", ..." } else { "" };
        let kind = if skipped { "skipped" } else { "manual" };
        let _ = writeln!(
            text,
            "\n{kind}: {}\n  {counts}: {}{more}",
            one_line(reason),
            names.join(", ")
        );
    }
    text
}

/// Each op that waits for a person's decision, with the field to set.
pub fn questions(api: &Api) -> Vec<String> {
    let mut texts = Vec::new();
    for plan in &api.plans {
        for Question { releases, why, fix } in &plan.questions {
            let releases = Vec::from_iter(releases.iter().map(Release::to_string)).join(", ");
            let (op, why, fix) = (plan.schema.name(), one_line(why), one_line(fix));
            texts.push(format!(
                "`{op}` cannot be called on {releases}: {why}\n  help: {fix}"
            ));
        }
    }
    texts
}
