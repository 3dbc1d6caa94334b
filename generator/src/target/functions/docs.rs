//! The doc comments of generated functions.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Dialect, example};
use crate::plan::{Api, Plan, Role, Safety};
use crate::schema::Form;
use crate::target::rust::doc;
use crate::text::{code, prose};
use crate::{Release, names};

/// A link from a function to another of the same op.
pub(super) fn link(plan: &Plan, name: &str) -> String {
    if !plan.is_method() {
        format!("[`{name}()`]")
    } else {
        format!("[`{name}`](Self::{name})")
    }
}

/// Words for some of the listed releases, unless they are all of them.
pub(super) fn releases(api: &Api, releases: &[Release]) -> Option<String> {
    let spans = api
        .spans(releases)?
        .into_iter()
        .map(|span| match (span.since, span.until) {
            (Some(since), Some(until)) if since == until => format!("in libtorch {since}"),
            (Some(since), Some(until)) => format!("from libtorch {since} to {until}"),
            (Some(since), None) => format!("since libtorch {since}"),
            (None, Some(until)) => format!("up to libtorch {until}"),
            (None, None) => String::new(),
        });
    Some(spans.collect::<Vec<_>>().join(" and "))
}

/// The doc of the form that returns a `Result`, with its aliases.
pub(super) fn main(dialect: &dyn Dialect, api: &Api, plan: &Plan) -> TokenStream {
    let name = plan.name();
    let mut summary = match &plan.doc {
        Some(doc) => prose(doc),
        None => match &plan.namespace {
            Some(namespace) => format!("Runs `{namespace}::{name}`."),
            None => format!("Runs PyTorch's `{name}`."),
        },
    };
    let outs = plan
        .signature
        .arguments
        .iter()
        .zip(&plan.params)
        .filter(|(argument, _)| argument.is_out());
    let outs: Vec<String> = outs.map(|(_, param)| code(&param.rust)).collect();
    match plan.signature.form() {
        Form::Functional => {}
        Form::InPlace => summary += " In place.",
        Form::Out => summary += &format!(" Writes to {}.", outs.join(", ")),
    }
    let releases = releases(api, &plan.releases).unwrap_or_else(|| "in every release".to_owned());
    // The newest schema would mislead about a function that follows another.
    let is_followed = plan.signature.arguments.starts_with(&plan.schema.arguments)
        && plan.signature.returns == plan.schema.returns;
    let schema = if is_followed {
        &plan.schema
    } else {
        &plan.signature
    };
    let schema = match &plan.namespace {
        Some(namespace) => format!("{}.", code(&format!("{namespace}::{schema}"))),
        None => format!("{}, {releases}.", code(&schema.to_string())),
    };
    let mut lines = vec![summary, String::new(), schema];

    let defaults = plan.params.iter().filter_map(|param| match &param.role {
        Role::Option { written, .. } => Some(code(&format!("{}={written}", param.rust))),
        _ => None,
    });
    let defaults = defaults.collect::<Vec<_>>().join(", ");
    if !defaults.is_empty() {
        lines.push(format!(
            "{} overrides {defaults}.",
            link(plan, &names::with(&plan.rust))
        ));
    }
    if !plan.siblings.is_empty() && plan.signature.form() != Form::Out {
        let links = Vec::from_iter(plan.siblings.iter().map(|name| link(plan, name)));
        lines.extend([
            String::new(),
            format!("Other overloads: {}.", links.join(", ")),
        ]);
    }
    if let Some(example) = &plan.example {
        lines.extend([String::new(), "```".to_owned()]);
        lines.extend(example::lines(dialect, plan, example));
        lines.push("```".to_owned());
    }
    let safety = match &plan.safety {
        Safety::Safe => None,
        Safety::Unsafe(reason) => Some(prose(reason)),
        Safety::Internal(reason) => Some(format!(
            "{} libtorch may not check its arguments, so they must be valid.",
            prose(reason)
        )),
    };
    lines.extend(safety_section(safety));

    let mut aliases = vec![plan.signature.op.clone(), name, plan.schema.name()];
    aliases.dedup();
    aliases.retain(|alias| *alias != plan.rust);
    with_aliases(doc(lines), aliases, plan, &plan.rust)
}

/// Adds `aliases` to the doc of the function `name`, and its `must_` form if that has no page.
fn with_aliases(
    doc: TokenStream,
    mut aliases: Vec<String>,
    plan: &Plan,
    name: &str,
) -> TokenStream {
    aliases.extend(plan.is_method().then(|| names::must(name)));
    let aliases = (!aliases.is_empty()).then(|| quote!(#[doc(alias(#(#aliases),*))]));
    quote!(#doc #aliases)
}

/// The doc of the `_with` form.
pub(super) fn with(plan: &Plan) -> TokenStream {
    let summary = format!(
        "Like {}, but takes a closure that sets its options.",
        link(plan, &plan.rust)
    );
    let doc = doc([summary].into_iter().chain(same_safety(plan)));
    with_aliases(doc, Vec::new(), plan, &names::with(&plan.rust))
}

/// The doc of the `must_` form of `base`.
pub(super) fn must(plan: &Plan, base: &str) -> TokenStream {
    let summary = format!("Like `{base}`, but panics on an error.");
    doc([summary].into_iter().chain(same_safety(plan)))
}

fn same_safety(plan: &Plan) -> impl Iterator<Item = String> {
    safety_section(
        (plan.safety != Safety::Safe).then(|| format!("As for {}.", link(plan, &plan.rust))),
    )
}

fn safety_section(text: Option<String>) -> impl Iterator<Item = String> {
    text.into_iter()
        .flat_map(|text| [String::new(), "# Safety".to_owned(), text])
}
