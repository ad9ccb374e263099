//! A run of pure statements as an implementation of `Lane`. Equal kernels are written once.

use std::collections::HashMap;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use wavesmith_isa_spec::dsl::{Body, Expr, ExprKind, Function, Origin, PrimitiveKind, VariableId};

use super::flow::Flow;
use super::rust::{Writer, rust_type, uses_env};

/// The most words that a micro-op has room for.
const MAX_FAST_WORDS: usize = 12;

/// Which handlers a kernel gets, by the name of `Kernel`'s constructor. Each costs build time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Handlers {
    General,
    Scalar,
    Vector,
}

pub struct Kernel<'a> {
    pub body: &'a Body,
    pub statements: &'a [Expr],
    pub inputs: &'a [VariableId],
    pub outputs: &'a [VariableId],
    /// What it gets unless it is too wide or too slow to gain from that.
    pub handlers: Handlers,
}

pub struct Kernels<'a> {
    functions: &'a [Function],
    /// The path of each kernel so far, by its code.
    paths: HashMap<(String, Handlers), String>,
    /// The items of the module that is being written.
    pub items: Vec<TokenStream>,
}

impl<'a> Kernels<'a> {
    pub fn new(functions: &'a [Function]) -> Self {
        Self { functions, paths: HashMap::new(), items: Vec::new() }
    }

    /// The path of the kernel's static: of an equal one, or of a new one called `name` in `module`.
    pub fn add(&mut self, kernel: &Kernel, module: &str, name: &str) -> String {
        let code = kernel.members(Writer::without_names(kernel.body, self.functions), self.functions).to_string();
        let handlers = kernel.handlers(self.functions);
        let path = self.paths.entry((code, handlers)).or_insert_with(|| {
            let members = kernel.members(Writer::new(kernel.body, self.functions), self.functions);
            let (constant, ty) = (format_ident!("{}", name.to_uppercase()), format_ident!("{}", camel_case(name)));
            let [inputs, outputs] =
                [kernel.inputs, kernel.outputs].map(|ids| Literal::usize_unsuffixed(kernel.words(ids)));
            let constructor = match handlers {
                Handlers::General => quote!(general),
                Handlers::Scalar => quote!(scalar),
                Handlers::Vector => quote!(vector),
            };
            self.items.push(quote! {
                pub static #constant: Kernel = Kernel::#constructor::<#ty, #inputs, #outputs>();
                struct #ty;
                impl Lane<#inputs, #outputs> for #ty { #members }
            });
            format!("{module}::{constant}")
        });
        path.clone()
    }
}

fn camel_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

impl Kernel<'_> {
    fn words(&self, ids: &[VariableId]) -> usize {
        ids.iter().map(|&id| self.body.variable(id).ty.words()).sum()
    }

    fn handlers(&self, functions: &[Function]) -> Handlers {
        let is_slow =
            |statement: &Expr| statement.reaches(functions, |primitive| primitive.kind == PrimitiveKind::Slow);
        let is_local = |&id: &VariableId| self.body.variable(id).origin == Origin::Local;
        let is_fixed = |&id: &VariableId| self.body.variable(id).origin.is_fixed() || self.body.is_fixed_local(id);
        let is_folded = self.inputs.iter().all(is_fixed) && self.outputs.iter().all(is_local);
        let is_wide = self.words(self.inputs) + self.words(self.outputs) > MAX_FAST_WORDS;
        if is_folded || is_wide || self.statements.iter().any(is_slow) { Handlers::General } else { self.handlers }
    }

    /// The items of the `impl`.
    fn members(&self, mut writer: Writer, functions: &[Function]) -> TokenStream {
        let input_words: Vec<_> = self.inputs.iter().map(|&id| self.word_names(&mut writer, id)).collect();
        let scope: Vec<_> = self.statements.iter().collect();
        let declarations: Vec<_> = self.inputs.iter().map(|&id| writer.declaration(id, &scope)).collect();
        let statements = self.statements(&mut writer);
        let results = self.results(&mut writer);
        let [inputs, outputs] = [self.inputs, self.outputs].map(|ids| Literal::usize_unsuffixed(self.words(ids)));
        let uses_float_mode = self.statements.iter().any(|statement| uses_env(statement, functions));
        let (env, float_mode) = match uses_float_mode {
            true => (
                quote!(env),
                quote!(
                    const USES_FLOAT_MODE: bool = true;
                ),
            ),
            false => (quote!(_), quote!()),
        };
        let (mask_words, all_words) = (self.mask_words(), input_words.concat());
        quote! {
            #mask_words
            #float_mode
            #[inline(always)]
            fn run(#env: &mut Env, [#(#all_words),*]: [u32; #inputs]) -> [u32; #outputs] {
                #(let #declarations = unpack([#(#input_words),*]);)*
                #statements
                #results
            }
        }
    }

    fn word_names(&self, writer: &mut Writer, id: VariableId) -> Vec<Ident> {
        let name = writer.name(id);
        match self.body.variable(id).ty.words() {
            1 => vec![name],
            count => (0..count).map(|word| format_ident!("{name}_word{word}")).collect(),
        }
    }

    /// Declares each variable that is no input where it is first assigned, or before, if that is inside a branch.
    fn statements(&self, writer: &mut Writer) -> TokenStream {
        let mut declared = self.inputs.to_vec();
        let mut tokens = TokenStream::new();
        for (index, statement) in self.statements.iter().enumerate() {
            let later: Vec<_> = self.statements[index + 1..].iter().collect();
            let mut new: Vec<_> = Flow::of(std::slice::from_ref(statement)).writes.into_iter().collect();
            new.retain(|id| !declared.contains(id));
            declared.extend(&new);
            tokens.extend(match (&statement.kind, new.as_slice()) {
                (ExprKind::Assign(target, value), [only]) if target == only => {
                    let (value, declaration) = (writer.expr(value), writer.declaration(*target, &later));
                    quote!(let #declaration = #value;)
                }
                _ => {
                    let names: Vec<_> = new.iter().map(|&id| writer.name(id)).collect();
                    let (types, statement) =
                        (new.iter().map(|&id| rust_type(self.body.variable(id).ty)), writer.expr(statement));
                    quote!(#(let mut #names: #types;)* #statement)
                }
            });
        }
        tokens
    }

    fn results(&self, writer: &mut Writer) -> TokenStream {
        let names: Vec<_> = self.outputs.iter().map(|&id| writer.name(id)).collect();
        if let [only] = names.as_slice() {
            return quote!(pack(#only));
        }
        let words: Vec<_> = self.outputs.iter().map(|&id| self.word_names(writer, id)).collect();
        let all_words = words.concat();
        quote! {
            #(let [#(#words),*] = pack(#names);)*
            [#(#all_words),*]
        }
    }

    fn mask_words(&self) -> Option<TokenStream> {
        let variables = self.inputs.iter().chain(self.outputs).map(|&id| self.body.variable(id));
        let is_mask = variables.flat_map(|variable| vec![variable.is_mask_bit; variable.ty.words()]);
        let bits: u64 = is_mask.enumerate().filter(|(_, is_mask)| *is_mask).map(|(word, _)| 1 << word).sum();
        let literal: Literal = format!("{bits:#b}").parse().expect("a binary literal");
        (bits != 0).then(|| quote!(const MASK_WORDS: u64 = #literal;))
    }
}
