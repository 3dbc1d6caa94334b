//! Groups `Tensor`'s methods by topic. Each is one `impl` block, which rustdoc shows as a section.

use super::{Texts, folders, methods};
use crate::Result;
use crate::plan::{Api, Plan};
use crate::target::rust::doc;
use crate::text::prose;

/// A file for each topic, and then one for the ops that have none.
pub(super) fn module(folder: &str, api: &Api, plans: &[&Plan]) -> Result<Texts> {
    let about = |topic: Option<&String>| -> Vec<&Plan> {
        let plans = plans.iter().copied();
        plans.filter(|plan| plan.topic.as_ref() == topic).collect()
    };
    let topics = api.topics.iter().map(|topic| {
        let heading = format!("# {}", heading(&topic.name));
        let opening = [heading, String::new(), prose(&topic.doc)];
        let items = block(api, &opening, &about(Some(&topic.name)));
        (topic.name.clone(), items)
    });
    let others = Some(about(None)).filter(|plans| !plans.is_empty());
    let others = others.map(|plans| {
        (
            "other".to_owned(),
            block(api, &["# Other operators".to_owned()], &plans),
        )
    });
    folders::module(folder, topics.chain(others))
}

/// The methods, under `opening` and a link to each op.
fn block(api: &Api, opening: &[String], plans: &[&Plan]) -> Result<String> {
    let links = (plans.iter().filter(|plan| !plan.follows_functional))
        .map(|Plan { rust, .. }| format!("[`{rust}`](#method.{rust})"));
    let doc = doc(opening.iter().cloned().chain([String::new()]).chain(links));
    methods::public(api, doc, plans)
}

/// The table of contents in `Tensor`'s own doc, as Markdown.
pub(super) fn table(api: &Api) -> String {
    let mut table = String::from("\n| Operators | |\n|---|---|\n");
    for topic in &api.topics {
        let (heading, anchor) = (heading(&topic.name), topic.name.replace('_', "-"));
        table += &format!("| [{heading}](#{anchor}) | {} |\n", prose(&topic.doc));
    }
    table
}

fn heading(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace('_', " ")
}
