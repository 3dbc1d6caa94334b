//! What a program can see of an API: the part of each plan that a diff compares.

use std::collections::BTreeMap;

use crate::Release;
use crate::ops_file::Mode;
use crate::plan::{Api, Check, Param, Plan, Role, Safety};
use crate::schema::Schema;

/// One side of a comparison.
pub struct Surface {
    /// The releases that it is about.
    pub(super) releases: Vec<Release>,
    pub(super) enums: BTreeMap<String, Mode>,
    pub(super) ops: BTreeMap<String, Op>,
}

pub(super) enum Op {
    Generated(Box<Function>),
    Manual(Option<String>),
    Skipped(String),
}

pub(super) struct Function {
    pub schema: Schema,
    /// `Tensor::add` or `internal::_softmax`.
    pub path: String,
    pub is_unsafe: bool,
    pub required: Vec<Param>,
    pub options: Vec<Param>,
    pub returns: String,
    pub checks: Vec<Check>,
    pub guards: Vec<Check>,
    pub releases: Vec<Release>,
    pub removed_in: Option<Release>,
    pub doc: Option<String>,
}

impl Surface {
    /// The whole API of an ops file.
    pub fn of(api: &Api) -> Self {
        Self::new(api, api.releases.clone(), |plan| {
            Some(Function::new(plan, api.removed_in(plan)))
        })
    }

    /// The part of an API that works on one release, with that release's schemas.
    pub fn in_release(api: &Api, release: Release) -> Self {
        Self::new(api, vec![release], |plan| {
            let variant = plan
                .variants
                .iter()
                .find(|variant| variant.releases.contains(&release))?;
            let mut function = Function::new(plan, None);
            function.schema = variant.schema.clone();
            function.releases = vec![release];
            let passed = variant.schema.arguments.iter().zip(&variant.arguments);
            function.options = (passed
                .map(|(argument, (index, _))| (argument, plan.params[*index].clone())))
            .filter_map(|(argument, mut param)| {
                let Role::Option { default, .. } = &mut param.role else {
                    return None;
                };
                argument.implied().unwrap_or("(none)").clone_into(default);
                Some(param)
            })
            .collect();
            Some(function)
        })
    }

    fn new(
        api: &Api,
        releases: Vec<Release>,
        function: impl Fn(&Plan) -> Option<Function>,
    ) -> Self {
        let generated = (api.plans.iter()).filter_map(|plan| {
            Some((plan.schema.name(), Op::Generated(Box::new(function(plan)?))))
        });
        let omitted = (api.omitted.iter())
            .filter(|omitted| {
                omitted
                    .releases
                    .iter()
                    .any(|release| releases.contains(release))
            })
            .map(|omitted| {
                let op = if omitted.manual {
                    Op::Manual(omitted.rust.as_ref().map(|rust| format!("Tensor::{rust}")))
                } else {
                    Op::Skipped(omitted.reason.clone())
                };
                (omitted.name.clone(), op)
            });
        let ops = generated.chain(omitted).collect();
        Self {
            releases,
            enums: api.enums.clone(),
            ops,
        }
    }
}

impl Op {
    pub fn signature(&self) -> Option<String> {
        match self {
            Self::Generated(function) => Some(function.signature()),
            Self::Manual(path) => path.clone(),
            Self::Skipped(_) => None,
        }
    }
}

impl Function {
    fn new(plan: &Plan, removed_in: Option<Release>) -> Self {
        let owner = if plan.is_internal() {
            "internal"
        } else {
            "Tensor"
        };
        Self {
            schema: plan.schema.clone(),
            path: format!("{owner}::{}", plan.rust),
            is_unsafe: plan.safety != Safety::Safe,
            required: plan.required().cloned().collect(),
            options: plan.options().cloned().collect(),
            returns: plan.return_type(),
            checks: plan.checks.clone(),
            guards: plan.guards.clone(),
            releases: plan.releases.clone(),
            removed_in,
            doc: plan.doc.clone(),
        }
    }

    /// The function that takes no options, then what its `_with` form can set.
    pub fn signature(&self) -> String {
        let list = |params: Vec<String>| params.join(", ");
        let required = list(self.required.iter().map(Param::declaration).collect());
        let options = list(
            self.options
                .iter()
                .map(|param| format!("{}={}", param.rust, default(param)))
                .collect(),
        );
        let with = if options.is_empty() {
            options
        } else {
            format!(" with {options}")
        };
        let unsafety = if self.is_unsafe { "unsafe " } else { "" };
        format!(
            "{unsafety}fn {}({required}) -> Result<{}>{with}",
            self.path, self.returns
        )
    }
}

/// An option's default, as the schema writes it.
pub(super) fn default(param: &Param) -> &str {
    match &param.role {
        Role::Option { default, .. } => default,
        _ => "",
    }
}
