//! What targets share to write Rust: tokens from a table's text, and the printer.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::plan::Api;
use crate::{Error, Release, Result, names};

/// Lowering has checked every name, so this cannot fail. Only an op's symbol can be a keyword.
pub(super) fn ident(name: &str) -> Ident {
    let make = if names::is_keyword(name) {
        Ident::new_raw
    } else {
        Ident::new
    };
    make(name, Span::call_site())
}

/// Rust from the table of types. What does not lex becomes a token that [`print`] refuses.
pub(super) fn tokens(text: &str) -> TokenStream {
    text.parse().unwrap_or_else(|_| quote!(@ #text))
}

/// An expression from the table of types, about the argument `name`.
pub(super) fn about(template: &str, name: &str) -> TokenStream {
    tokens(&template.replace('$', name))
}

/// A doc comment of Markdown lines.
pub(super) fn doc<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> TokenStream {
    let lines = lines
        .into_iter()
        .map(|line| format!(" {}", line.as_ref()).trim_end().to_owned());
    quote!(#(#[doc = #lines])*)
}

/// A line comment on the statement or expression that follows, as `prettyplease` takes one.
pub(super) fn comment(text: &'static str) -> TokenStream {
    let text = format!(" {text}");
    quote!(#[comment = #text])
}

/// A `&[Span]` for some of the listed releases, unless they are all of them.
pub(super) fn spans(api: &Api, releases: &[Release]) -> Option<TokenStream> {
    let bound = |method: &str, release: Option<Release>| {
        let Release { major, minor } = release?;
        let (method, numbers) = (ident(method), [major, minor].map(Literal::u8_unsuffixed));
        Some(quote!(.#method(#(#numbers),*)))
    };
    let spans = api.spans(releases)?.into_iter().map(|span| {
        let (since, until) = (bound("since", span.since), bound("until", span.until));
        quote!(Span::ALL #since #until)
    });
    Some(quote!(&[#(#spans),*]))
}

/// Validates a file's tokens and prints them, with a blank line before each documented item.
pub(super) fn print(tokens: TokenStream) -> Result<String> {
    let file = syn::parse2(tokens).map_err(|error| {
        Error(format!(
            "the generator made invalid Rust ({error}); check any new row of types"
        ))
    })?;
    let mut text = String::from("\n");
    let mut after_item = false;
    for line in prettyplease::unparse(&file).lines() {
        let code = line.trim_start();
        if after_item && (code.starts_with("///") || code.starts_with("impl ")) {
            text.push('\n');
        }
        text.extend([line, "\n"]);
        after_item = !code.starts_with("//") && code.ends_with(['}', ';']);
    }
    Ok(text)
}
