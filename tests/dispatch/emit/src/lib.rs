//! The table by which tests call each typed method by name. `tests/dispatch/build` writes it,
//! and it is not checked in.

mod adapter;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use sconce_gen::ops_file::Mode;
use sconce_gen::plan::{Api, Base, Count, Kind, Omitted, Param, Plan, Safety, Source, Variant};
use sconce_gen::schema::Argument;
use sconce_gen::{Release, names};

/// The source of the table, one item a line. Arguments have the names and the order that `release`
/// gives them, by default the newest that has the overload.
///
/// # Panics
/// If the generator has a type that `kind_of` lacks.
pub fn table(api: &Api, release: Option<Release>) -> String {
    let ops = Vec::from_iter(
        api.plans
            .iter()
            .filter_map(|plan| Op::new(api, plan, release)),
    );
    let entries = ops.iter().map(entry);
    let omitted = (api.omitted.iter())
        .map(|Omitted { name, reason, .. }| quote!(Omitted { name: #name, reason: #reason }));
    let lists = quote! {
        use sconce_core::{Result, Tensor, internal};
        use crate::{Kind, Omitted, Overload, Param, Safety, Value, results::results};
        pub static GENERATED: &[Overload] = &[#(#entries),*];
        pub static OMITTED: &[Omitted] = &[#(#omitted),*];
    };
    let readers = api.enums.iter().map(|(name, mode)| mode_reader(name, mode));
    let items = readers.chain(ops.iter().map(caller)).chain([lists]);
    items.map(|item| format!("{item}\n")).collect()
}

/// An overload as one release has it.
struct Op<'a> {
    plan: &'a Plan,
    variant: &'a Variant,
    /// The release's arguments that the Rust function can set, in the release's order.
    slots: Vec<Slot<'a>>,
    /// The Rust function's positional arguments that the release lacks, each with the value to pass.
    extras: Vec<(Slot<'a>, TokenStream)>,
}

/// An argument of a Rust function, as the table sees it.
struct Slot<'a> {
    param: &'a Param,
    /// Its position among the plan's.
    index: usize,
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

impl<'a> Op<'a> {
    fn new(api: &Api, plan: &'a Plan, release: Option<Release>) -> Option<Self> {
        let is_wanted =
            |it: &&Variant| release.is_some_and(|release| it.releases.contains(&release));
        let variant = plan
            .variants
            .iter()
            .find(is_wanted)
            .or(plan.variants.first())?;
        let pairs = variant.arguments.iter().zip(&variant.schema.arguments);
        let slots = pairs.filter_map(|(source, argument)| match *source {
            Source::Param {
                index, is_negated, ..
            } => Some(Slot::new(api, plan, index, argument, is_negated)),
            Source::Constant(_) => None,
        });
        let extra = |index: usize| {
            let slot = Slot::new(api, plan, index, &plan.signature.arguments[index], false);
            let assumed = variant.assumed.iter().find(|(it, _)| *it == index);
            let value = adapter::literal(&slot.param.kind, assumed.map(|(_, value)| value));
            (slot, value)
        };
        let is_extra = |index: &usize| !plan.params[*index].is_option() && !variant.takes(*index);
        Some(Self {
            plan,
            variant,
            slots: slots.collect(),
            extras: (0..plan.params.len()).filter(is_extra).map(extra).collect(),
        })
    }
}

impl<'a> Slot<'a> {
    fn new(
        api: &Api,
        plan: &'a Plan,
        index: usize,
        argument: &'a Argument,
        is_negated: bool,
    ) -> Self {
        let (variable, param) = (format_ident!("a{index}"), &plan.params[index]);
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
                let not = is_negated.then(|| quote!(!));
                (quote!(Kind::#kind), quote!(#not #variable.#method()))
            }
        };
        let length = plan.signature.arguments[index]
            .ty
            .length()
            .map(|length| length as usize);
        Self {
            param,
            index,
            argument,
            variable,
            kind,
            read,
            is_nullable: param.kind.is_optional,
            repeats: length.filter(|_| param.kind.base != Base::Bool),
        }
    }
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

fn caller(
    Op {
        plan,
        slots,
        extras,
        ..
    }: &Op<'_>,
) -> TokenStream {
    let all = slots.iter().chain(extras.iter().map(|(slot, _)| slot));
    let (options, mut required): (Vec<_>, Vec<_>) = all.partition(|slot| slot.param.is_option());
    required.sort_by_key(|slot| slot.index);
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
    let extras =
        (extras.iter()).map(|(Slot { variable, .. }, value)| quote!(let #variable = &mut #value;));
    quote! {
        #[allow(non_snake_case, unused_variables)]
        #qualifier fn #name(arguments: &mut [Value], has_options: bool) -> Result<Value> {
            let [#(#variables),*] = arguments else { unreachable!() };
            #(#extras)*
            #body
        }
    }
}

fn entry(
    Op {
        plan,
        variant,
        slots,
        ..
    }: &Op<'_>,
) -> TokenStream {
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
    let (name, rust, call) = (variant.schema.name(), &plan.rust, caller_name(plan));
    let adapter = adapter::describe(plan, variant);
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
            adapter: #adapter,
            call: #call,
        }
    }
}
