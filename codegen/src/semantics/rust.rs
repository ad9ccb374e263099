//! Pure DSL expressions as Rust.

use indexmap::IndexMap;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use wavesmith_isa_spec::dsl::{Body, Callee, Expr, ExprKind, Function, Operator, Origin, Scalar, Type, VariableId};

pub fn rust_type(ty: Type) -> TokenStream {
    match ty {
        Type::Vector(element, count) => {
            let (element, count) = (rust_type(Type::Scalar(element)), Literal::u32_unsuffixed(count));
            quote!([#element; #count])
        }
        Type::Scalar(Scalar::Float(16)) => quote!(F16),
        Type::Scalar(Scalar::BrainFloat) => quote!(Bf16),
        Type::Scalar(scalar) => tokens(&scalar.to_string()),
        Type::Unit | Type::Address | Type::Matrix => quote!(()),
    }
}

fn tokens(text: &str) -> TokenStream {
    text.parse().expect("valid tokens")
}

pub fn uses_env(expr: &Expr, functions: &[Function]) -> bool {
    expr.reaches(functions, |primitive| primitive.takes_env)
}

pub fn function(function: &Function, functions: &[Function]) -> TokenStream {
    let (body, mut writer) = (&function.body, Writer::new(&function.body, functions));
    let env = uses_env(&body.root, functions).then(|| quote!(env: &mut Env,));
    let parameters: Vec<_> = function.parameters.iter().map(|&id| writer.declaration(id, &[&body.root])).collect();
    let (name, result, statements) =
        (format_ident!("{}", function.name), rust_type(body.root.ty), writer.statements(&body.root));
    quote! {
        #[inline(always)]
        pub fn #name(#env #(#parameters),*) -> #result { #statements }
    }
}

/// Writes the expressions of one Rust function.
pub struct Writer<'a> {
    body: &'a Body,
    functions: &'a [Function],
    names: IndexMap<VariableId, Ident>,
    keeps_names: bool,
}

impl<'a> Writer<'a> {
    pub fn new(body: &'a Body, functions: &'a [Function]) -> Self {
        Self { body, functions, names: IndexMap::new(), keeps_names: true }
    }

    /// Numbers the variables instead, so that `a - b` and `b - a` come out the same.
    pub fn without_names(body: &'a Body, functions: &'a [Function]) -> Self {
        Self { keeps_names: false, ..Self::new(body, functions) }
    }

    /// The variable's own name where Rust allows it and no other variable has taken it.
    pub fn name(&mut self, id: VariableId) -> Ident {
        if let Some(name) = self.names.get(&id) {
            return name.clone();
        }
        let variable = self.body.variable(id);
        let wanted = match variable.origin {
            _ if !self.keeps_names => format!("variable{}", self.names.len()),
            Origin::Given => format!("given_{}", variable.name),
            Origin::Feature => format!("has_{}", variable.name),
            _ => variable.name.clone(),
        };
        let candidates = std::iter::once(wanted.clone()).chain((2..).map(|number| format!("{wanted}_v{number}")));
        let is_free = |name: &Ident| name != "env" && !self.names.values().any(|taken| taken == name);
        let name = candidates
            .filter_map(|name| syn::parse_str(&name).ok())
            .find(is_free)
            .expect("there is no end of candidates");
        self.names.insert(id, name.clone());
        name
    }

    /// `name: type`, with `mut` if something in `scope` assigns it.
    pub fn declaration(&mut self, id: VariableId, scope: &[&Expr]) -> TokenStream {
        let assigns = |expr: &Expr| matches!(expr.kind, ExprKind::Assign(target, _) if target == id);
        let mutable = scope.iter().any(|expr| expr.any(&assigns)).then(|| quote!(mut));
        let (name, ty) = (self.name(id), rust_type(self.body.variable(id).ty));
        quote!(#mutable #name: #ty)
    }

    /// The inside of a block.
    pub fn statements(&mut self, expr: &Expr) -> TokenStream {
        match &expr.kind {
            ExprKind::Block(statements) => {
                let mut tokens = TokenStream::new();
                for (index, statement) in statements.iter().enumerate() {
                    let is_last = index + 1 == statements.len();
                    tokens.extend(if is_last { self.statements(statement) } else { self.expr(statement) });
                }
                tokens
            }
            _ => self.expr(expr),
        }
    }

    pub fn expr(&mut self, expr: &Expr) -> TokenStream {
        let ty = rust_type(expr.ty);
        match &expr.kind {
            ExprKind::Integer(value) if expr.ty == Type::BOOL => tokens(&(*value != 0).to_string()),
            ExprKind::Integer(value @ 256..) => tokens(&format!("{value:#x}_{}", expr.ty)),
            ExprKind::Integer(value) => tokens(&format!("{value}_{}", expr.ty)),
            ExprKind::Float(value) if expr.ty.bits() == 16 => tokens(&format!("{ty}::from_f32({value:?})")),
            ExprKind::Float(value) => tokens(&format!("{value:?}_{}", expr.ty)),
            ExprKind::Variable(id) => tokens(&self.name(*id).to_string()),
            ExprKind::Array(items) => {
                let items = self.each(items);
                quote!([#(#items),*])
            }
            ExprKind::Element(vector, index) => self.element(vector, index),
            ExprKind::Not(operand) => {
                let operand = self.operand(operand);
                quote!(!#operand)
            }
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right),
            ExprKind::Resize(operand) => {
                let operand = self.operand(operand);
                quote!(#operand as #ty)
            }
            ExprKind::Reinterpret(operand) => {
                let (operand, words) = (self.expr(operand), Literal::usize_unsuffixed(expr.ty.words()));
                quote!(unpack::<#ty, #words>(pack(#operand)))
            }
            ExprKind::Call(callee, arguments) => self.call(callee, arguments),
            ExprKind::If { condition, then, otherwise } => {
                let (condition, then, otherwise) =
                    (self.expr(condition), self.statements(then), self.statements(otherwise));
                let otherwise = (!otherwise.is_empty()).then(|| quote!(else { #otherwise }));
                quote!(if #condition { #then } #otherwise)
            }
            ExprKind::For { counter, start, end, body } => {
                let (counter, body) = (self.name(*counter), self.statements(body));
                quote!(for #counter in #start..#end { #body })
            }
            ExprKind::Let(id, value) => {
                let (value, declaration) = (self.expr(value), self.declaration(*id, &[&self.body.root]));
                quote!(let #declaration = #value;)
            }
            ExprKind::Assign(id, value) => {
                let (value, name) = (self.expr(value), self.name(*id));
                quote!(#name = #value;)
            }
            ExprKind::Block(_) => {
                let statements = self.statements(expr);
                quote!({ #statements })
            }
            ExprKind::Closure(..) => unreachable!("only actions take closures"),
        }
    }

    fn each(&mut self, exprs: &[Expr]) -> Vec<TokenStream> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    /// In parentheses unless it binds tighter than any operator.
    fn operand(&mut self, expr: &Expr) -> TokenStream {
        let tokens = self.expr(expr);
        match &expr.kind {
            ExprKind::Integer(0..) | ExprKind::Variable(_) | ExprKind::Element(..) | ExprKind::Reinterpret(_) => tokens,
            ExprKind::Call(_, arguments) if !arguments.iter().any(|argument| uses_env(argument, self.functions)) => {
                tokens
            }
            ExprKind::Binary(operator, ..) if method(*operator).is_some() => tokens,
            _ => quote!((#tokens)),
        }
    }

    fn element(&mut self, vector: &Expr, index: &Expr) -> TokenStream {
        let Type::Vector(_, count) = vector.ty else { unreachable!("only vectors have elements") };
        let (vector, count) = (self.operand(vector), Literal::u32_unsuffixed(count));
        let index = match index.kind {
            ExprKind::Integer(index) => tokens(&index.to_string()),
            _ => {
                let index = self.operand(index);
                quote!(#index as usize % #count)
            }
        };
        quote!(#vector[#index])
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> TokenStream {
        let in_halves = method_in_halves(operator).filter(|_| left.ty == Type::U64);
        let left = self.operand(left);
        let Some(method) = in_halves.or(method(operator)).map(tokens) else {
            let (symbol, right) = (tokens(operator.symbol()), self.operand(right));
            return quote!(#left #symbol #right);
        };
        let right = match operator.shifts() && right.ty != Type::U32 {
            true => self.expr(&Expr { kind: ExprKind::Resize(Box::new(right.clone())), ty: Type::U32 }),
            false => self.expr(right),
        };
        let divides = matches!(operator, Operator::Divide | Operator::Remainder).then(|| quote!(.unwrap_or(0)));
        quote!(#left.#method(#right) #divides)
    }

    fn call(&mut self, callee: &Callee, arguments: &[Expr]) -> TokenStream {
        let (path, takes_env) = match callee {
            Callee::Function(index) => {
                let function = &self.functions[*index];
                (tokens(&format!("functions::{}", function.name)), uses_env(&function.body.root, self.functions))
            }
            Callee::Primitive(primitive) => {
                let generics =
                    primitive.types.iter().map(|&ty| rust_type(ty)).chain(vec![quote!(_); primitive.classes]);
                let generics = (!primitive.types.is_empty()).then(|| quote!(::<#(#generics),*>));
                let name = tokens(&primitive.name);
                (quote!(primitives::#name #generics), primitive.takes_env)
            }
        };
        let mut values = self.each(arguments);
        if !takes_env {
            return quote!(#path(#(#values),*));
        }
        // `env` is borrowed for the call, so arguments that need it are evaluated before.
        let mut setup = Vec::new();
        for (index, value) in
            values.iter_mut().enumerate().filter(|(index, _)| uses_env(&arguments[*index], self.functions))
        {
            let name = format_ident!("argument_{index}");
            setup.push(quote!(let #name = #value;));
            *value = quote!(#name);
        }
        if setup.is_empty() {
            quote!(#path(env, #(#values),*))
        } else {
            quote!({ #(#setup)* #path(env, #(#values),*) })
        }
    }
}

/// The faster method that a `u64` has for an operator.
fn method_in_halves(operator: Operator) -> Option<&'static str> {
    match operator {
        Operator::Add => Some("add_in_halves"),
        Operator::ShiftLeft => Some("shift_left_in_halves"),
        _ => None,
    }
}

/// The method for an operator whose Rust form could overflow or panic.
fn method(operator: Operator) -> Option<&'static str> {
    Some(match operator {
        Operator::Add => "wrapping_add",
        Operator::Subtract => "wrapping_sub",
        Operator::Multiply => "wrapping_mul",
        Operator::Divide => "checked_div",
        Operator::Remainder => "checked_rem",
        Operator::ShiftLeft => "wrapping_shl",
        Operator::ShiftRight => "wrapping_shr",
        _ => return None,
    })
}
