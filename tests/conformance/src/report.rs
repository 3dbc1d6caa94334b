//! Counts what agreed, and lists the rest with reasons.

use std::collections::{BTreeMap, BTreeSet};

use sconce_dispatch::{Overload, Safety};

use crate::compare::Agreement;
use crate::differences::{self, DIFFERENCES, Difference};
use crate::record::{Fields, Tree};

/// How many overloads have their values compared. `cargo gen upgrade` raises it.
const COMPARED: &str = include_str!("../compared.txt");
const REQUIRED_PERCENT_OF_PUBLIC: f64 = 95.;

#[derive(Default)]
pub struct Report {
    overloads: usize,
    compared: usize,
    /// Public overloads that have a CPU kernel.
    public: usize,
    public_compared: usize,
    cases: Vec<Agreement>,
    /// For each optional argument of a compared overload, whether it has changed an outcome.
    mattered: Vec<bool>,
    /// The overloads that no case compares by value, by reason.
    rest: BTreeMap<String, Vec<String>>,
    mismatches: Vec<Vec<String>>,
    /// The ops that have differed as they are listed to.
    differed: BTreeSet<String>,
}

/// Why no case of the overload has compared values.
fn reason(record: &Tree, overload: Option<&Overload>, agreements: &[Agreement]) -> String {
    let name = record["name"].text();
    let trouble = record["trouble"].as_str();
    if overload.is_none() {
        let omitted = sconce_dispatch::omitted()
            .iter()
            .find(|omitted| omitted.name == name);
        return omitted.map_or("absent from ops.yaml".to_owned(), |omitted| {
            format!("no method: {}", omitted.reason)
        });
    }
    match differences::of(name).filter(|_| agreements.contains(&Agreement::Listed)) {
        Some(Difference::OtherValues(reason)) => return reason.to_owned(),
        Some(_) => return "refused on purpose".to_owned(),
        None => {}
    }
    match trouble {
        _ if agreements.contains(&Agreement::Properties) => {
            "a result holds unwritten memory or an address; all else agrees".to_owned()
        }
        _ if !record["cpu"].flag() => "no CPU kernel".to_owned(),
        Some(trouble) if trouble.starts_with("Could not run") => {
            "no kernel for the tensors it takes".to_owned()
        }
        Some(trouble) => format!("every case fails in PyTorch: {trouble:.70}"),
        None => record["excuse"].as_str().unwrap_or("no case").to_owned(),
    }
}

impl Report {
    pub fn add(
        &mut self,
        record: &Tree,
        overload: Option<&Overload>,
        agreements: &[Agreement],
        mismatches: Vec<String>,
    ) {
        // `empty` has values to compare only when there are none, which should not count.
        let has_values =
            agreements.contains(&Agreement::Values) && !agreements.contains(&Agreement::Properties);
        let is_compared = mismatches.is_empty() && has_values;
        let is_public = record["cpu"].flag()
            && overload.is_some_and(|overload| overload.safety != Safety::Internal);
        self.overloads += 1;
        self.compared += usize::from(is_compared);
        self.public += usize::from(is_public);
        self.public_compared += usize::from(is_public && is_compared);
        self.cases.extend(agreements);
        let name = record["name"].text();
        let shows = match differences::of(name) {
            Some(Difference::CopiesIndices) => Agreement::Values,
            _ => Agreement::Listed,
        };
        if agreements.contains(&shows) {
            self.differed.insert(differences::op(name).to_owned());
        }
        let options = record["mattered"]
            .as_map()
            .filter(|_| is_compared)
            .into_iter()
            .flatten();
        self.mattered
            .extend(options.map(|(_, mattered)| mattered.flag()));
        if !mismatches.is_empty() {
            self.mismatches.push(mismatches);
        } else if !is_compared {
            let names = self
                .rest
                .entry(reason(record, overload, agreements))
                .or_default();
            names.push(record["name"].text().to_owned());
        }
    }

    /// Whether the run passes. Only a run of everything is held to the required counts.
    pub fn print(&self, is_whole: bool) -> bool {
        for (reason, names) in &self.rest {
            println!("not compared ({reason}): {}", names.join(" "));
        }
        for mismatches in &self.mismatches {
            println!(
                "MISMATCH in {} cases, first {}",
                mismatches.len(),
                mismatches[0]
            );
        }
        let count = |wanted| self.cases.iter().filter(|&&found| found == wanted).count();
        println!(
            "conformance: {} cases agree: {} bit for bit, {} but for unwritten memory, {} errors, {} refused by a check, {} ruled out by types, {} differ as listed, {} need a newer signature",
            self.cases.len(),
            count(Agreement::Values),
            count(Agreement::Properties),
            count(Agreement::Error),
            count(Agreement::Refused),
            count(Agreement::RuledOut),
            count(Agreement::Listed),
            count(Agreement::Inexpressible),
        );
        println!(
            "conformance: {} of {} optional arguments change the outcome of a case",
            self.mattered.iter().filter(|&&mattered| mattered).count(),
            self.mattered.len(),
        );
        let percent = 100. * self.public_compared as f64 / self.public.max(1) as f64;
        println!(
            "conformance: values compared for {} of {} overloads, and for {} of the {} public ones with a CPU kernel ({percent:.1}%); {} mismatch",
            self.compared,
            self.overloads,
            self.public_compared,
            self.public,
            self.mismatches.len(),
        );
        let required: usize = COMPARED.trim().parse().expect("a number");
        let reaches = self.compared >= required && percent >= REQUIRED_PERCENT_OF_PUBLIC;
        if is_whole && !reaches {
            println!(
                "conformance: {required} overloads and {REQUIRED_PERCENT_OF_PUBLIC}% are required"
            );
        }
        let listed = DIFFERENCES.iter().flat_map(|(_, ops)| *ops);
        let unseen: Vec<_> = listed
            .filter(|op| is_whole && !self.differed.contains(**op))
            .collect();
        if !unseen.is_empty() {
            println!("conformance: no case shows the listed difference of {unseen:?}");
        }
        self.mismatches.is_empty()
            && !self.cases.is_empty()
            && unseen.is_empty()
            && (reaches || !is_whole)
    }
}
