//! The table by which tests call each typed method by name. `tests/dispatch/build` writes it,
//! and it is not checked in.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::names;
use crate::ops_file::Mode;
use crate::plan::{Api, Param, Plan, Safety};

/// For each row of the type table, the `Kind` of `Value` that it takes and the method that reads it.
const KINDS: &[(&str, &str, &str)] = &[
    ("bool", "Bool", "bool"),
    ("bool[N]", "Bools", "bools"),
    ("int SymInt DeviceIndex", "Int", "int"),
    ("int[] int[N] SymInt[] SymInt[N]", "Ints", "ints"),
    ("float", "Float", "float"),
    ("float[]", "Floats", "floats"),
    ("str", "Str", "str"),
    ("Device", "Device", "device"),
    ("Generator", "Generator", "generator"),
    ("Layout", "Layout", "layout"),
    ("MemoryFormat", "MemoryFormat", "memory_format"),
    ("Reduction", "Code", "reduction"),
    ("Scalar", "Scalar", "scalar"),
    ("Scalar[]", "Scalars", "scalars"),
    ("ScalarType", "DType", "dtype"),
    ("Storage", "Storage", "storage"),
    ("Tensor", "Tensor", "tensor"),
    ("Tensor[]", "Tensors", "tensors"),
    ("Tensor?[]", "OptionalTensors", "optional_tensors"),
];

/// The source of the table, one item a line.
///
/// # Panics
/// If the type table has a row that this module lacks.
pub fn table(api: &Api) -> String {
    let entries = api.plans.iter().map(|plan| entry(api, plan));
    let omitted = api.omitted.iter().map(|omitted| {
        let (name, reason) = (&omitted.name, &omitted.reason);
        quote!(Omitted { name: #name, reason: #reason })
    });
    let lists = quote! {
        use sconce_core::{Result, Tensor, internal};
        use crate::{Kind, Omitted, Overload, Param, Safety, Value, results::results};
        pub static GENERATED: &[Overload] = &[#(#entries),*];
        pub static OMITTED: &[Omitted] = &[#(#omitted),*];
    };
    let readers = api.enums.iter().map(|(name, mode)| mode_reader(name, mode));
    let callers = api.plans.iter().map(|plan| caller(api, plan));
    let items = readers.chain(callers).chain([lists]);
    items.map(|item| format!("{item}\n")).collect()
}

/// An argument as the table sees it.
struct Slot<'a> {
    param: &'a Param,
    /// The variable that holds its `&mut Value`.
    variable: Ident,
    kind: TokenStream,
    /// Reads it, when it is not `None`.
    read: TokenStream,
    is_nullable: bool,
    /// The `N` of an `int[N]`.
    repeats: Option<usize>,
}

fn slots<'a>(api: &Api, plan: &'a Plan) -> Vec<Slot<'a>> {
    // What follows the schema's arguments are options that only older releases have.
    let pairs = plan.params.iter().zip(&plan.schema.arguments).enumerate();
    let slot = |(index, (param, argument)): (usize, (&'a Param, &crate::schema::Argument))| {
        let variable = format_ident!("a{index}");
        let key = param.crossing.key.trim_end_matches(['!', '?']);
        let length = argument.ty.length().map(|length| length as usize);
        let (kind, read) = match api.enums.get(key) {
            Some(mode) => {
                let reader = reader_name(key);
                (mode_kind(mode), quote!(#reader(#variable)))
            }
            None => {
                let (kind, method) = kind_of(key, length.unwrap_or(0));
                let suffix = if param.is_written() { "_mut" } else { "" };
                let method = format_ident!("{method}{suffix}");
                (kind, quote!(#variable.#method()))
            }
        };
        Slot {
            param,
            variable,
            kind,
            read,
            is_nullable: argument.ty.is_optional(),
            repeats: length.filter(|_| key != "bool[N]"),
        }
    };
    pairs.map(slot).collect()
}

fn kind_of(key: &str, length: usize) -> (TokenStream, &'static str) {
    let row = KINDS
        .iter()
        .find(|(keys, ..)| keys.split(' ').any(|known| known == key));
    let &(_, name, method) = row.unwrap_or_else(|| panic!("{} has no kind for `{key}`", file!()));
    let fields = match name {
        "Bools" | "Ints" => quote!((#length)),
        "Code" => quote!((&[0, 1, 2])),
        _ => quote!(),
    };
    let name = format_ident!("{name}");
    (quote!(Kind::#name #fields), method)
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
        match &*self.param.crossing.key {
            // The `Option` that it takes by value would hold floats only.
            "Scalar?" => quote!(&#optional),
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
    let params = slots
        .iter()
        .zip(&plan.schema.arguments)
        .map(|(slot, argument)| {
            let Slot {
                param,
                kind,
                is_nullable,
                ..
            } = slot;
            let (name, schema_type) = (&param.name, argument.ty.to_string());
            let (is_option, is_written) = (param.is_option(), param.is_written());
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
    let is_checked = !plan.checks.is_empty();
    quote! {
        Overload {
            name: #name,
            rust: #rust,
            safety: Safety::#safety,
            is_checked: #is_checked,
            params: &[#(#params),*],
            call: #call,
        }
    }
}
