//! `#[derive(KernelArgs)]`

use std::fs;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Error, Field, Fields, Ident, Lifetime, LitStr, Member, Result, parse_quote};
use wavesmith_code_object::{Argument, CodeObject, Kernel};

use crate::support;

pub fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new_spanned(&input.ident, "`KernelArgs` is derived for a struct"));
    };
    let attributes = input.attrs.iter().filter(|attribute| attribute.path().is_ident("kernel"));
    let checks = support::collect_all(attributes.map(|attribute| check(input, &data.fields, attribute)))?;

    // The arguments live as long as every borrow in the struct does.
    let lifetime = Lifetime::new("'__arguments", Span::call_site());
    let mut generics = input.generics.clone();
    generics.params.insert(0, parse_quote!(#lifetime));
    for borrow in input.generics.lifetimes().map(|parameter| &parameter.lifetime) {
        generics.make_where_clause().predicates.push(parse_quote!(#borrow: #lifetime));
    }
    let (parameters, _, bounds) = generics.split_for_impl();
    let (name, own_parameters) = (&input.ident, input.generics.split_for_impl().1);
    let arguments = data.fields.iter().zip(data.fields.members()).map(|(field, member)| {
        let label = label(&member);
        quote_spanned!(field.ty.span()=> ::wavesmith::IntoArgument::into_argument(self.#member, #label))
    });
    Ok(quote! {
        #(#checks)*

        #[automatically_derived]
        impl #parameters ::wavesmith::KernelArgs<#lifetime> for #name #own_parameters #bounds {
            fn into_arguments(self) -> ::std::vec::Vec<::wavesmith::Argument<#lifetime>> {
                ::std::vec![#(#arguments),*]
            }
        }
    })
}

fn label(member: &Member) -> String {
    match member {
        Member::Named(name) => name.unraw().to_string(),
        Member::Unnamed(position) => format!("arg{}", position.index + 1),
    }
}

/// What `#[kernel(file = "...", name = "...")]` says.
struct Reference {
    file: LitStr,
    name: Option<LitStr>,
}

impl Reference {
    fn parse(attribute: &Attribute) -> Result<Self> {
        let (mut file, mut name) = (None, None);
        attribute.parse_nested_meta(|meta| {
            let key = meta.path.require_ident()?;
            match key.to_string().as_str() {
                "file" => file = Some(meta.value()?.parse()?),
                "name" => name = Some(meta.value()?.parse()?),
                _ => return Err(support::unknown("key", key, ["file", "name"].into_iter())),
            }
            Ok(())
        })?;
        Ok(Self { file: file.ok_or_else(|| Error::new_spanned(attribute, "`file = \"...\"` is missing"))?, name })
    }

    /// `None` in an editor that does not tell macros which file they are in.
    fn load(&self) -> Result<Option<CodeObject>> {
        let Some(source) = self.file.span().unwrap().local_file() else { return Ok(None) };
        let name = self.file.value();
        let failure = |cause: String| Error::new_spanned(&self.file, format!("cannot load {name}: {cause}"));
        let mut bytes = fs::read(source.with_file_name("").join(&name)).map_err(|error| failure(error.to_string()))?;
        if let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) {
            let linked = wavesmith_assembler::assemble(&name, text, &Default::default()).and_then(|code| code.link());
            bytes = linked.map_err(|diagnostics| failure(diagnostics.to_string()))?.bytes;
        }
        CodeObject::parse(&bytes).map(Some).map_err(|error| failure(error.to_string()))
    }

    fn kernel<'a>(&self, object: &'a CodeObject) -> Result<&'a Kernel> {
        match (&self.name, object.kernels()) {
            (Some(name), kernels) => object.kernel(&name.value()).ok_or_else(|| {
                support::unknown_text("kernel", &name.value(), name, kernels.iter().map(|kernel| kernel.name.as_str()))
            }),
            (None, [kernel]) => Ok(kernel),
            (None, kernels) => {
                let message = format!("the file has {} kernels: add `name = \"...\"`", kernels.len());
                Err(Error::new_spanned(&self.file, message))
            }
        }
    }
}

/// Constants that fail to compile unless the fields agree with the kernel's metadata.
fn check(input: &DeriveInput, fields: &Fields, attribute: &Attribute) -> Result<TokenStream> {
    if let Some(parameter) = input.generics.type_params().next() {
        return Err(Error::new_spanned(parameter, "a struct with type parameters cannot be checked against a kernel"));
    }
    let reference = Reference::parse(attribute)?;
    let Some(object) = reference.load()? else { return Ok(TokenStream::new()) };
    let (kernel, file) = (reference.kernel(&object)?, &reference.file);
    let parameters = kernel.metadata.as_ref().and_then(|metadata| metadata.explicit_arguments());
    let parameters = parameters.ok_or_else(|| Error::new_spanned(file, "the metadata does not list the arguments"))?;
    if let Some(extra) = fields.iter().nth(parameters.len()) {
        return Err(Error::new_spanned(extra, format!("`{}` has no argument {}", kernel.name, parameters.len() + 1)));
    }
    if let Some(missing) = parameters.get(fields.len()) {
        let message = format!("no field stands for {} of `{}`", missing.title(fields.len()), kernel.name);
        return Err(Error::new_spanned(&input.ident, message));
    }
    let assertions = fields.iter().enumerate().map(|(index, field)| check_field(index, field, &parameters));
    let assertions = support::collect_all(assertions)?;
    // Naming the file makes cargo check again when it changes.
    Ok(quote!(const _: &[u8] = include_bytes!(#file); #(#assertions)*))
}

fn check_field(index: usize, field: &Field, parameters: &[&Argument]) -> Result<TokenStream> {
    let name = field.ident.as_ref().map(|name| name.unraw().to_string());
    let namesake = parameters.iter().position(|parameter| name.is_some() && parameter.name == name);
    if let Some(position) = namesake.filter(|&position| position != index) {
        let message = format!("this is field {}, but the kernel's {}", index + 1, parameters[position].title(position));
        return Err(Error::new_spanned(&field.ident, message));
    }
    let (parameter, ty) = (parameters[index], with_static_lifetimes(field.ty.to_token_stream()));
    let argument = quote_spanned!(field.ty.span()=> <#ty as ::wavesmith::IntoArgument<'static>>);
    let size = parameter.size as usize;
    let condition = if parameter.is_pointer() {
        quote!(#argument::IS_ADDRESS)
    } else {
        quote!(!#argument::IS_BUFFER && #argument::SIZE == #size)
    };
    let message = format!("the kernel's {} is {}", parameter.title(index), parameter.kind());
    Ok(support::constant_assertion(&field.ty, condition, &message))
}

/// The type as a constant outside the struct can name it.
fn with_static_lifetimes(ty: TokenStream) -> TokenStream {
    let mut after_apostrophe = false;
    let replace = |tree| {
        let replaced = match tree {
            TokenTree::Ident(name) if after_apostrophe => Ident::new("static", name.span()).into(),
            other => other,
        };
        after_apostrophe = matches!(&replaced, TokenTree::Punct(punct) if punct.as_char() == '\'');
        replaced
    };
    ty.into_iter().map(replace).collect()
}
