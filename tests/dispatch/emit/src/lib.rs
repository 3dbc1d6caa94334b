//! The table by which tests call each typed method by name. `tests/dispatch/build` writes it,
//! and it is not checked in.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use sconce_gen::names;
use sconce_gen::ops_file::Mode;
use sconce_gen::plan::{Api, Base, Count, Kind, Param, Plan, Safety, Source};
use sconce_gen::schema::Argument;

const ADAPTED: &str = "Its `signature` differs from its newest schema, by which the tests call.";

/// The source of the table, one item a line.
///
/// # Panics
/// If the generator has a type that `kind_of` lacks.
pub fn table(api: &Api) -> String {
    let (plans, adapted): (Vec<&Plan>, Vec<&Plan>) =
        api.plans.iter().partition(|plan| is_direct(plan));
    let entries = plans.iter().map(|plan| entry(api, plan));
    let omitted = api
        .omitted
        .iter()
        .map(|omitted| (omitted.name.clone(), &*omitted.reason));
    let omitted = omitted.chain(adapted.iter().map(|plan| (plan.schema.name(), ADAPTED)));
    let omitted = omitted.map(|(name, reason)| quote!(Omitted { name: #name, reason: #reason }));
    let lists = quote! {
        use sconce_core::{Result, Tensor, internal};
        use crate::{Kind, Omitted, Overload, Param, Safety, Value, results::results};
        pub static GENERATED: &[Overload] = &[#(#entries),*];
        pub static OMITTED: &[Omitted] = &[#(#omitted),*];
    };
    let readers = api.enums.iter().map(|(name, mode)| mode_reader(name, mode));
    let callers = plans.iter().map(|plan| caller(api, plan));
    let items = readers.chain(callers).chain([lists]);
    items.map(|item| format!("{item}\n")).collect()
}

/// An argument as the table sees it.
struct Slot<'a> {
    param: &'a Param,
    argument: &'a Argument,
    /// The variable that holds its `&mut Value`.
    variable: Ident,
    kind: TokenStream,
    /// Reads it, when it is not `None`.
    read: TokenStream,
    is_nullable: bool,
    /// The `N` of an `int[N]`.
    repeats: Option<usize>,
}

/// Whether the arguments and results of its newest schema are its function's own, in the same order.
fn is_direct(plan: &Plan) -> bool {
    let newest = &plan.variants[0];
    let passed = (newest.arguments.iter()).map_while(|source| match source {
        Source::Param {
            index,
            kind,
            is_negated: false,
        } if kind.concrete() == plan.params[*index].kind.concrete() => Some(*index),
        _ => None,
    });
    let passed: Vec<usize> = passed.collect();
    let required = |index: &usize| !plan.params[*index].is_option();
    newest.schema == plan.schema
        && passed.len() == newest.arguments.len()
        && passed
            .iter()
            .copied()
            .filter(required)
            .eq((0..plan.params.len()).filter(required))
        && (plan.outputs.is_empty()
            || newest
                .results
                .iter()
                .copied()
                .eq(0..plan.schema.returns.len()))
}

/// One for each argument of the newest schema.
fn slots<'a>(api: &Api, plan: &'a Plan) -> Vec<Slot<'a>> {
    let pairs = plan.variants[0]
        .arguments
        .iter()
        .zip(&plan.schema.arguments);
    let slot = |(position, (source, argument)): (usize, (&Source, &'a Argument))| {
        let Source::Param { index, .. } = source else {
            unreachable!("the plan is direct")
        };
        let (variable, param) = (format_ident!("a{position}"), &plan.params[*index]);
        let (kind, read) = match &param.kind.base {
            Base::IntMode(name) | Base::StrMode(name) => {
                let reader = reader_name(name);
                (mode_kind(&api.enums[name]), quote!(#reader(#variable)))
            }
            _ => {
                let (kind, method) = kind_of(&param.kind);
                let method = format_ident!(
                    "{method}{}",
                    if param.kind.is_written { "_mut" } else { "" }
                );
                (quote!(Kind::#kind), quote!(#variable.#method()))
            }
        };
        let length = argument.ty.length().map(|length| length as usize);
        Slot {
            param,
            argument,
            variable,
            kind,
            read,
            is_nullable: param.kind.is_optional,
            repeats: length.filter(|_| param.kind.base != Base::Bool),
        }
    };
    pairs.enumerate().map(slot).collect()
}

/// The table's own `Kind` of a type, and the method of `Value` that reads it.
fn kind_of(kind: &Kind) -> (TokenStream, &'static str) {
    let length = match kind.count {
        Count::Exactly(length) => length as usize,
        _ => 0,
    };
    match (kind.concrete().base, kind.count != Count::One) {
        (Base::Bool, false) => (quote!(Bool), "bool"),
        (Base::Bool, true) => (quote!(Bools(#length)), "bools"),
        (Base::Int | Base::DeviceIndex, false) => (quote!(Int), "int"),
        (Base::Int, true) => (quote!(Ints(#length)), "ints"),
        (Base::Float, false) => (quote!(Float), "float"),
        (Base::Float, true) => (quote!(Floats), "floats"),
        (Base::Str, false) => (quote!(Str), "str"),
        (Base::Device, false) => (quote!(Device), "device"),
        (Base::Generator, false) => (quote!(Generator), "generator"),
        (Base::Layout, false) => (quote!(Layout), "layout"),
        (Base::MemoryFormat, false) => (quote!(MemoryFormat), "memory_format"),
        (Base::Reduction, false) => (quote!(Code(&[0, 1, 2])), "reduction"),
        (Base::Scalar, false) => (quote!(Scalar), "scalar"),
        (Base::Scalar, true) => (quote!(Scalars), "scalars"),
        (Base::ScalarType, false) => (quote!(DType), "dtype"),
        (Base::Storage, false) => (quote!(Storage), "storage"),
        (Base::Tensor, false) => (quote!(Tensor), "tensor"),
        (Base::Tensor, true) => (quote!(Tensors), "tensors"),
        (Base::OptionalTensor, true) => (quote!(OptionalTensors), "optional_tensors"),
        _ => panic!("{} has no kind for {kind:?}", file!()),
    }
}

fn mode_values(mode: &Mode) -> impl Iterator<Item = TokenStream> {
    mode.values
        .iter()
        .map(|(_, value)| match value.parse::<i64>() {
            Ok(code) if mode.is_integer() => quote!(#code),
            _ => quote!(#value),
        })
}

fn mode_kind(mode: &Mode) -> TokenStream {
    let values = mode_values(mode);
    let kind = format_ident!("{}", if mode.is_integer() { "Code" } else { "Word" });
    quote!(Kind::#kind(&[#(#values),*]))
}

fn reader_name(mode: &str) -> Ident {
    format_ident!("read_{}", names::snake_case(mode))
}

fn mode_reader(name: &str, mode: &Mode) -> TokenStream {
    let (reader, name) = (reader_name(name), format_ident!("{name}"));
    let method = format_ident!("{}", if mode.is_integer() { "int" } else { "str" });
    let variants = mode
        .values
        .iter()
        .map(|(variant, _)| format_ident!("{variant}"));
    let values = mode_values(mode);
    quote! {
        fn #reader(value: &Value) -> sconce_core::#name {
            match value.#method() {
                #(#values => sconce_core::#name::#variants,)*
                _ => unreachable!(),
            }
        }
    }
}

impl Slot<'_> {
    fn argument(&self) -> TokenStream {
        let Self { variable, read, .. } = self;
        let optional = quote!(if #variable.is_none() { None } else { Some(#read) });
        match self.param.kind.base {
            // The `Option` that it takes by value would hold floats only.
            Base::Scalar if self.is_nullable => quote!(&#optional),
            _ if self.is_nullable => optional,
            _ => read.clone(),
        }
    }

    fn setter(&self) -> TokenStream {
        let (variable, argument) = (&self.variable, self.argument());
        let name = format_ident!("{}", self.param.rust);
        let single = self
            .repeats
            .map(|_| quote!(if #variable.is_int() { o.#name(#variable.int()) } else));
        quote!(let o = #single if #variable.is_given() { o.#name(#argument) } else { o };)
    }
}

fn caller_name(plan: &Plan) -> Ident {
    format_ident!("call_{}", plan.schema.symbol())
}

fn caller(api: &Api, plan: &Plan) -> TokenStream {
    let slots = slots(api, plan);
    let (options, required): (Vec<&Slot<'_>>, Vec<_>) =
        slots.iter().partition(|slot| slot.param.is_option());
    let owner = format_ident!(
        "{}",
        if plan.is_internal() {
            "internal"
        } else {
            "Tensor"
        }
    );
    let (plain, with) = (
        format_ident!("{}", plan.rust),
        format_ident!("{}", names::with(&plan.rust)),
    );
    let arguments: Vec<_> = required.iter().map(|slot| slot.argument()).collect();

    let mut body = quote!(results(#owner::#plain(#(#arguments),*)));
    if !options.is_empty() {
        let setters = options.iter().map(|slot| slot.setter());
        let call = quote!(#owner::#with(#(#arguments,)* |o| { #(#setters)* o }));
        body = quote!(if has_options { results(#call) } else { #body });
    }
    // One more instantiation shows that a single integer serves for each `int[N]`.
    let repeated = required
        .iter()
        .filter_map(|slot| Some((&slot.variable, slot.repeats?)));
    let (lists, lengths): (Vec<_>, Vec<_>) = repeated.unzip();
    if !lists.is_empty() {
        let singles = required
            .iter()
            .map(|slot| match (&slot.variable, slot.repeats) {
                (variable, Some(_)) => quote!(#variable.int()),
                _ => slot.argument(),
            });
        body = quote! {
            if !has_options #(&& #lists.is_int())* {
                return results(#owner::#plain(#(#singles),*));
            }
            #(#lists.expand(#lengths);)*
            #body
        };
    }
    // A safe function is called from safe code, which shows that it is one.
    let mut qualifier = quote!();
    if plan.safety != Safety::Safe {
        (qualifier, body) = (quote!(unsafe), quote!(unsafe { #body }));
    }
    let name = caller_name(plan);
    let variables = slots.iter().map(|slot| &slot.variable);
    quote! {
        #[allow(non_snake_case, unused_variables)]
        #qualifier fn #name(arguments: &mut [Value], has_options: bool) -> Result<Value> {
            let [#(#variables),*] = arguments else { unreachable!() };
            #body
        }
    }
}

fn entry(api: &Api, plan: &Plan) -> TokenStream {
    let slots = slots(api, plan);
    let params = slots.iter().map(|slot| {
        let Slot {
            param,
            argument,
            kind,
            is_nullable,
            ..
        } = slot;
        let (name, schema_type) = (&argument.name, argument.ty.to_string());
        let (is_option, is_written) = (param.is_option(), param.kind.is_written);
        quote! {
            Param {
                name: #name,
                schema_type: #schema_type,
                kind: #kind,
                is_nullable: #is_nullable,
                is_option: #is_option,
                is_written: #is_written,
            }
        }
    });
    let safety = match plan.safety {
        Safety::Safe => quote!(Safe),
        Safety::Unsafe(_) => quote!(Unsafe),
        Safety::Internal(_) => quote!(Internal),
    };
    let (name, rust, call) = (plan.schema.name(), &plan.rust, caller_name(plan));
    let is_checked = !plan.policies.is_empty() || !plan.checks.is_empty();
    let is_guarded = !plan.guards.is_empty();
    quote! {
        Overload {
            name: #name,
            rust: #rust,
            safety: Safety::#safety,
            is_checked: #is_checked,
            is_guarded: #is_guarded,
            params: &[#(#params),*],
            call: #call,
        }
    }
}
