//! `gpu_asm!`

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, LitStr, Result, Token};
use wavesmith_assembler::{Diagnostic, Diagnostics, Features, Options, Severity, assemble};
use wavesmith_code_object::TargetId;
use wavesmith_encoding::Isa;

use crate::support;

pub struct Input {
    options: Options,
    strings: Punctuated<LitStr, Token![,]>,
}

impl Parse for Input {
    fn parse(input: ParseStream) -> Result<Self> {
        let target = support::target(&input.parse()?)?;
        let mut features = Vec::new();
        while input.parse::<Option<Token![+]>>()?.is_some() {
            let words = Punctuated::<Ident, Token![-]>::parse_separated_nonempty(input)?;
            let feature = words.iter().map(Ident::to_string).collect::<Vec<_>>().join("-");
            Isa::new(target).set_feature(&feature, true).map_err(|error| Error::new_spanned(&words, error))?;
            features.push(feature);
        }
        input.parse::<Token![,]>()?;
        let (target, features) = (Some(TargetId::new(target)), Features::new(&features.join(",")));
        let options = Options { target, features, ..Options::default() };
        Ok(Self { options, strings: Punctuated::parse_terminated(input)? })
    }
}

impl Input {
    pub fn expand(&self) -> Result<TokenStream> {
        let text: String = self.strings.iter().map(|string| string.value() + "\n").collect();
        let assembly = assemble("gpu_asm!", &text, &self.options).map_err(|failure| self.errors(&failure))?;
        let (words, []) = assembly.code().map_err(|failure| self.errors(&failure))?.as_chunks() else {
            return Err(Error::new_spanned(&self.strings, "the code is not a whole number of 32-bit words"));
        };
        let words = words.iter().copied().map(u32::from_le_bytes);
        Ok(quote!([#(#words),*]))
    }

    fn errors(&self, failure: &Diagnostics) -> Error {
        let errors = failure.0.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        support::combine(errors.map(|error| self.error(error))).expect("a failure has an error")
    }

    /// Points at the string that holds the line. Stable Rust cannot point into a string, so the message quotes the line.
    fn error(&self, Diagnostic { line, text, message, hint, .. }: &Diagnostic) -> Error {
        let hint = hint.as_ref().map(|hint| format!("; {hint}")).unwrap_or_default();
        let mut owners = self.strings.iter().flat_map(|string| vec![string; string.value().split('\n').count()]);
        match line.checked_sub(1).and_then(|index| owners.nth(index as usize)) {
            Some(string) => Error::new_spanned(string, format!("in `{}`: {message}{hint}", text.trim())),
            None => Error::new_spanned(&self.strings, format!("{message}{hint}")),
        }
    }
}
