//! `extend_isa!`

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Ident, LitStr, Result, Token, Visibility};
use wavesmith_isa_spec::{Diagnostics, Extension, SourceFile, embedded_files};

use crate::support;

pub struct Input {
    /// Without one, the macro is an expression.
    item: Option<Item>,
    files: Vec<LitStr>,
}

/// `pub static NAME =`
struct Item {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    name: Ident,
}

impl Parse for Input {
    fn parse(input: ParseStream) -> Result<Self> {
        let item = (!input.is_empty() && !input.peek(LitStr)).then(|| input.parse()).transpose()?;
        let files = Vec::from_iter(Punctuated::<LitStr, Token![,]>::parse_terminated(input)?);
        if files.is_empty() { Err(input.error("expected the name of a spec file")) } else { Ok(Self { item, files }) }
    }
}

impl Parse for Item {
    fn parse(input: ParseStream) -> Result<Self> {
        let (attributes, visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
        if !input.peek(Token![static]) {
            return Err(input.error("expected the name of a spec file in quotes, or `static`"));
        }
        let (_, name, _): (Token![static], _, Token![=]) = (input.parse()?, input.parse()?, input.parse()?);
        Ok(Self { attributes, visibility, name })
    }
}

impl Input {
    /// Errors stand inside the value, so that uses of the `static` add none of their own.
    pub fn expand(&self) -> TokenStream {
        let (value, tests) = match self.load() {
            Ok(Some(extension)) => {
                let tests = self.item.as_ref().map(|item| tests(&item.name, &extension));
                (self.value(&extension).unwrap_or_else(Error::into_compile_error), tests)
            }
            Ok(None) => (quote!(::core::unreachable!()), None),
            Err(errors) => (errors.into_compile_error(), None),
        };
        match &self.item {
            None => quote!({ #value }),
            Some(Item { attributes, visibility, name }) => {
                quote!(#(#attributes)* #visibility static #name: ::wavesmith::Extension = { #value }; #tests)
            }
        }
    }

    /// `None` in an editor that does not tell macros which file they are in. It only needs the type.
    fn load(&self) -> Result<Option<Extension>> {
        let Some(source) = self.files[0].span().unwrap().local_file() else { return Ok(None) };
        let files = support::collect_all(self.files.iter().map(|name| read(&source, name)))?;
        Extension::load(&embedded_files(), &files).map(Some).map_err(|mistakes| self.blame(&files, &mistakes))
    }

    /// An error for each mistake, at the name of the file that holds it.
    fn blame(&self, files: &[Arc<SourceFile>], mistakes: &Diagnostics) -> Error {
        let errors = mistakes.rendered().into_iter().map(|(location, text)| {
            let culprit = files.iter().position(|file| Arc::ptr_eq(file, &location.file)).unwrap_or(0);
            Error::new_spanned(&self.files[culprit], format!("{location:?}: {}", text.trim_start_matches("error: ")))
        });
        support::combine(errors).expect("a spec is refused for some mistake")
    }

    fn value(&self, extension: &Extension) -> Result<TokenStream> {
        let code = wavesmith_codegen::extension(extension);
        let (tables, semantics): (TokenStream, TokenStream) = (code.tables.parse()?, code.semantics.parse()?);
        let (files, operations) = (&self.files, operations(extension));
        let names = Vec::from_iter(files.iter().map(LitStr::value)).join(", ");
        Ok(quote! {
            // Makes cargo build again when a file changes.
            #(const _: &[u8] = ::core::include_bytes!(#files);)*
            #[allow(warnings, clippy::all, clippy::pedantic)]
            mod tables {
                use ::wavesmith::extension_support::{wavesmith_encoding, wavesmith_tables};
                #tables
            }
            #[allow(warnings, clippy::all, clippy::pedantic)]
            mod semantics {
                use ::wavesmith::extension_support::wavesmith_machine;
                #semantics
            }
            ::wavesmith::Extension::new(#names, &tables::TABLES, &semantics::BEHAVIOURS, &[#(#operations),*])
        })
    }
}

fn read(source: &Path, name: &LitStr) -> Result<Arc<SourceFile>> {
    let path = source.with_file_name("").join(name.value());
    match fs::read_to_string(&path) {
        Ok(text) => Ok(SourceFile::new(path.display().to_string(), &text)),
        Err(error) => Err(Error::new_spanned(name, format!("cannot read {}: {error}", path.display()))),
    }
}

/// What the conformance tests need to know beyond the tables.
fn operations(extension: &Extension) -> Vec<TokenStream> {
    let support = quote!(::wavesmith::extension_support);
    let operation = |index: usize| {
        let operation = &extension.spec.operations[index];
        let (name, number) = (&operation.name, index as u16);
        let is_described = index < extension.first_operation || operation.is_described();
        let examples = operation.examples.iter().map(|example| {
            let (place, text) = (format!("{:?}", example.location), &example.value);
            quote!(#support::Example { place: #place, text: #text })
        });
        quote!(#support::Operation {
            name: #name,
            op: ::wavesmith::isa::Op(#number),
            is_described: #is_described,
            examples: &[#(#examples),*],
        })
    };
    extension.encoded_operations().into_iter().map(operation).collect()
}

/// A module with a test for each entry.
fn tests(item: &Ident, extension: &Extension) -> TokenStream {
    let Extension { spec, first_intrinsic, .. } = extension;
    let operations =
        extension.encoded_operations().into_iter().map(|index| ("instruction", &spec.operations[index].name));
    let intrinsics =
        spec.lowering.intrinsics[*first_intrinsic..].iter().map(|intrinsic| ("intrinsic", &intrinsic.name));
    let mut entries = BTreeMap::<String, Vec<&String>>::new();
    for (kind, name) in operations.chain(intrinsics) {
        let words = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        entries.entry(format!("{kind}_{words}").to_lowercase()).or_default().push(name);
    }
    let tests = entries.iter().map(|(function, names)| {
        let function = format_ident!("{function}");
        quote! {
            #[test]
            fn #function() {
                #(super::#item.test(#names).unwrap_or_else(|failure| ::core::panic!("{failure}"));)*
            }
        }
    });
    let module = format_ident!("{}_conformance", item.unraw().to_string().to_lowercase());
    quote!(#[cfg(test)] mod #module { #(#tests)* })
}
