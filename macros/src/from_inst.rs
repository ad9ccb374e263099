//! `#[derive(FromInst)]`

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Field, LitStr, Result, Token, Variant};
use wavesmith_encoding::{Row, Shape};
use wavesmith_tables::TARGETS;
use wildmatch::WildMatch;

use crate::support;

/// The field that gets the whole instruction.
const WHOLE_INSTRUCTION: &str = "inst";

pub fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(Error::new_spanned(&input.ident, "`FromInst` is derived for an enum"));
    };
    let attempts = support::collect_all(data.variants.iter().map(attempt))?;
    let name = &input.ident;
    let (parameters, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #parameters ::wavesmith::FromInst for #name #arguments #bounds {
            fn from_inst(inst: &::wavesmith::isa::Inst) -> ::core::option::Option<Self> {
                ::core::option::Option::None #(.or_else(|| { #attempts }))*
            }
        }
    })
}

/// Statements that end in the variant, or return `None`.
fn attempt(variant: &Variant) -> Result<TokenStream> {
    let rows = support::collect_all(patterns(variant)?.iter().map(rows_matching))?.concat();
    let ops: BTreeSet<u16> = rows.iter().map(|row| row.op.0).collect();
    // The same operation may have other operands and modifiers under its name on another target.
    let rows = all_rows().filter(|row| ops.contains(&row.op.0));
    let shapes: Vec<&Shape> = rows.flat_map(|row| row.shapes.iter().copied()).collect();
    let fields = support::collect_all(variant.fields.iter().map(|field| initializer(field, &shapes)))?;
    let name = &variant.ident;
    Ok(quote! {
        [#(#ops),*].binary_search(&inst.op().0).ok()?;
        ::core::option::Option::Some(Self::#name { #(#fields),* })
    })
}

fn patterns(variant: &Variant) -> Result<Vec<LitStr>> {
    let mut patterns = Vec::new();
    for attribute in variant.attrs.iter().filter(|attribute| attribute.path().is_ident("inst")) {
        patterns.extend(attribute.parse_args_with(Punctuated::<LitStr, Token![,]>::parse_terminated)?);
    }
    if patterns.is_empty() {
        return Err(Error::new_spanned(&variant.ident, "list this variant's mnemonics in `#[inst(\"...\")]`"));
    }
    Ok(patterns)
}

fn all_rows() -> impl Iterator<Item = &'static Row> {
    TARGETS.iter().flat_map(|target| target.rows)
}

fn rows_matching(pattern: &LitStr) -> Result<Vec<&'static Row>> {
    let text = pattern.value();
    let wildcard = WildMatch::new(&text);
    let rows: Vec<_> = all_rows().filter(|row| wildcard.matches(row.mnemonic)).collect();
    if rows.is_empty() {
        return Err(support::unknown_text("instruction", &text, pattern, all_rows().map(|row| row.mnemonic)));
    }
    Ok(rows)
}

fn initializer(field: &Field, shapes: &[&Shape]) -> Result<TokenStream> {
    let Some(ident) = &field.ident else {
        return Err(Error::new_spanned(field, "name this field after an operand or a modifier"));
    };
    let (name, ty) = (ident.unraw().to_string(), &field.ty);
    if name == WHOLE_INSTRUCTION {
        return Ok(quote!(#ident: *inst));
    }
    let operands: BTreeSet<_> = shapes.iter().flat_map(|shape| shape.operands).map(|slot| slot.name).collect();
    let modifiers: BTreeSet<_> = shapes.iter().flat_map(|shape| shape.modifiers).map(|slot| slot.name).collect();
    let from_field = quote_spanned!(ty.span()=> <#ty as ::wavesmith::isa::FromField>);
    let check = if operands.contains(&*name) {
        None
    } else if modifiers.contains(&*name) {
        let message = format!("`{name}` is a modifier, so its field is an integer or a `bool`");
        Some(support::constant_assertion(ty, quote!(#from_field::HOLDS_MODIFIERS), &message))
    } else {
        return Err(support::unknown("operand or modifier", ident, operands.union(&modifiers).copied()));
    };
    Ok(quote!(#ident: { #check #from_field::from_field(inst, #name)? }))
}
