//! What the macros share: targets, and errors that point at the offending token.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Error, Ident, Result};
use wavesmith_assembler::suggestion;
use wavesmith_encoding::Target;
use wavesmith_tables::TARGETS;

pub fn target(name: &Ident) -> Result<&'static Target> {
    let names = TARGETS.iter().map(|target| target.name);
    wavesmith_tables::target(&name.to_string()).ok_or_else(|| unknown("target", name, names))
}

pub fn unknown<'a>(what: &str, name: &Ident, choices: impl Iterator<Item = &'a str>) -> Error {
    unknown_text(what, &name.unraw().to_string(), name, choices)
}

pub fn unknown_text<'a>(what: &str, name: &str, token: impl ToTokens, choices: impl Iterator<Item = &'a str>) -> Error {
    let help = suggestion::choices(name, BTreeSet::from_iter(choices).iter().copied());
    Error::new_spanned(token, format!("unknown {what} `{name}`; {help}"))
}

/// All values, or all errors.
pub fn collect_all<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    let errors = combine(results.filter_map(|result| result.map(|value| values.push(value)).err()));
    errors.map_or(Ok(values), Err)
}

pub fn combine(errors: impl Iterator<Item = Error>) -> Option<Error> {
    errors.reduce(|mut all, error| {
        all.combine(error);
        all
    })
}

/// An item that fails to compile at `token` unless `condition` holds. Only rustc can tell what a type's name means.
pub fn constant_assertion(token: &impl Spanned, condition: TokenStream, message: &str) -> TokenStream {
    quote_spanned!(token.span()=> const _: () = ::core::assert!(#condition, "{}", #message);)
}
