//! `extend_isa!`

use std::fs;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, LitStr, Result};
use wavesmith_isa_spec::{Extension, SourceFile, embedded_files};

pub fn expand(name: &LitStr) -> Result<TokenStream> {
    // An editor may not tell macros which file they are in. It only needs the type.
    let Some(source) = name.span().unwrap().local_file() else { return Ok(quote!(::core::unreachable!())) };
    let path = source.with_file_name("").join(name.value());
    let text = fs::read_to_string(&path)
        .map_err(|error| Error::new_spanned(name, format!("cannot read {}: {error}", path.display())))?;
    let file = SourceFile::new(path.display().to_string(), &text);
    let extension = Extension::load(&embedded_files(), file).map_err(|mistakes| {
        Error::new_spanned(name, format!("{} has mistakes\n{}", name.value(), mistakes.to_string().trim_end()))
    })?;

    let code = wavesmith_codegen::extension(&extension);
    let (tables, semantics): (TokenStream, TokenStream) = (code.tables.parse()?, code.semantics.parse()?);
    Ok(quote! {
        // Makes cargo build again when the file changes.
        const _: &[u8] = ::core::include_bytes!(#name);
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
        ::wavesmith::Extension::new(#name, &tables::TABLES, &semantics::BEHAVIOURS)
    })
}
