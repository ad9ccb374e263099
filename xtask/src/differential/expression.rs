//! Random expressions. They have no side effects, so their order of evaluation does not matter.

use fastrand::Rng;

use super::operations::{conditions, operations};
use super::types::{Kind, Type, pick};

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    /// Only uniform expressions are assigned to it.
    pub uniform: bool,
    /// False for a loop's counter.
    pub assignable: bool,
}

#[derive(Clone)]
pub struct Array {
    pub name: String,
    pub element: Type,
    pub length: u32,
}

/// Functions that share a signature. Where there are two, a call goes through a pointer.
#[derive(Clone)]
pub struct Callee {
    pub names: Vec<String>,
    pub result: Type,
    pub parameters: Vec<Type>,
}

/// What an expression can name.
#[derive(Clone, Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    pub arrays: Vec<Array>,
    pub callees: Vec<Callee>,
}

pub struct Expressions<'a> {
    pub rng: &'a mut Rng,
    pub scope: &'a Scope,
    /// Use only what is the same in all lanes, which makes the compiler choose scalar instructions.
    pub uniform: bool,
}

impl Expressions<'_> {
    /// An expression of exactly type `ty`, which binds as tightly as a name. At most `depth` operations nest in it.
    pub fn value(&mut self, ty: Type, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(ty) };
        let text = match self.rng.u8(..12) {
            0 | 1 => {
                let source = Type::random_scalar(self.rng).times(ty.length);
                let value = self.value(source, depth);
                conversion(&value, source, ty)
            }
            2 => self.repacked(ty, depth),
            _ => {
                let operation = pick(self.rng, &operations(ty));
                self.fill(operation, ty, depth)
            }
        };
        format!("(({ty})({text}))")
    }

    pub fn condition(&mut self, depth: u32) -> String {
        let operand = Type::random_scalar(self.rng);
        let condition = pick(self.rng, &conditions(operand));
        format!("({})", self.fill(condition, operand, depth))
    }

    /// A `u32` below `limit`.
    pub fn index(&mut self, limit: u32) -> String {
        format!("{} % {limit}", self.leaf(Type::U32))
    }

    pub fn call(&mut self, callee: &Callee) -> String {
        let function = match &callee.names[..] {
            [first, second] => format!("({} ? &{first} : &{second})", self.condition(0)),
            names => names.concat(),
        };
        let arguments: String = callee.parameters.iter().map(|ty| format!(", {}", self.value(*ty, 0))).collect();
        format!("{function}(in{arguments})")
    }

    pub fn element(&mut self, array: &Array) -> String {
        let index = self.index(array.length);
        if self.rng.u8(..6) == 0 {
            return format!("load_through_call({}, {index})", array.name);
        }
        format!("{}[{index}]", array.name)
    }

    fn load(&mut self, ty: Type) -> String {
        let lane = if self.uniform { "" } else { pick(self.rng, &["LANE + ", "LANE + ", "LANE * 3 + "]) };
        format!("load<{ty}>(in, {}, {lane}{})", ty.section(), self.rng.u32(..128))
    }

    fn fill(&mut self, template: &str, ty: Type, depth: u32) -> String {
        let mut pieces = template.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (hole, rest) = piece.split_at(1);
            let depth = self.rng.u32(..=depth);
            text += &match hole {
                "x" => self.value(ty, depth),
                "u" => self.value(ty.unsigned(), depth),
                "i" => self.value(Type::U32, depth),
                "c" => self.condition(0),
                "k" => self.rng.u32(..ty.bits).to_string(),
                "T" => ty.to_string(),
                "U" => ty.unsigned().to_string(),
                "E" => ty.times(1).to_string(),
                "B" => (ty.bits - 1).to_string(),
                _ => unreachable!("`{template}` has an unknown hole"),
            };
            text += rest;
        }
        text
    }

    /// Reinterprets bits, builds a vector or takes one apart.
    fn repacked(&mut self, ty: Type, depth: u32) -> String {
        let same_size = (0..8).map(|_| Type::random(self.rng)).find(|other| other.bytes() == ty.bytes());
        if let Some(source) = same_size.filter(|_| self.rng.bool()) {
            let value = observable(&self.value(source, depth), source);
            return observable(&format!("__builtin_bit_cast({ty}, {value})"), ty);
        }
        if ty.is_scalar() {
            return format!("{}[{}]", self.value(ty.times(2), depth), self.index(2));
        }
        let elements: Vec<_> = (0..ty.length).map(|_| self.leaf(ty.times(1))).collect();
        format!("{ty}{{{}}}", elements.join(", "))
    }

    fn leaf(&mut self, ty: Type) -> String {
        let usable = self.scope.variables.iter().filter(|variable| variable.uniform || !self.uniform);
        let (same, other): (Vec<_>, Vec<_>) = usable.partition(|variable| variable.ty == ty);
        match self.rng.u8(..10) {
            0 => self.constant(ty),
            1..=4 if !same.is_empty() => pick(self.rng, &same).name.clone(),
            1..=6 if !other.is_empty() => {
                let Variable { name, ty: source, .. } = pick(self.rng, &other);
                if source.length == ty.length {
                    return format!("({})", conversion(name, *source, ty));
                }
                let subscript = if source.is_scalar() { "" } else { pick(self.rng, &[".x", ".y"]) };
                format!("(({ty}){})", conversion(&format!("{name}{subscript}"), source.times(1), ty.times(1)))
            }
            _ => self.load(ty),
        }
    }

    /// Half of all constants are ones that fit into an instruction's operand field.
    fn constant(&mut self, ty: Type) -> String {
        let element = ty.times(1);
        let value = match (self.rng.bool(), ty.is_float()) {
            (true, true) => format!("({element}){}", pick(self.rng, &["0.5", "1.0", "-1.0", "2.0", "-4.0"])),
            (true, false) => format!("({element}){}", self.rng.i32(-16..=64)),
            (false, _) => {
                format!("__builtin_bit_cast({element}, ({}){:#x})", element.unsigned(), ty.random_bits(self.rng))
            }
        };
        format!("(({ty}){value})")
    }
}

/// `value` in a form whose bits are all specified.
pub fn observable(value: &str, ty: Type) -> String {
    if ty.is_float() { format!("without_nan({value})") } else { value.to_owned() }
}

/// Converts between two types of one length.
fn conversion(value: &str, source: Type, target: Type) -> String {
    // Compilers differ in whether they round once or twice on the way to bfloat16.
    let single = Type::F32.times(source.length);
    if [source.kind, target.kind].contains(&Kind::BrainFloat) && source != single && target != single {
        return conversion(&conversion(value, source, single), single, target);
    }
    // LLVM 22 takes the conversion of an integer with many known trailing zeros for exact, even where it overflows.
    let may_overflow = !source.is_float() && source.bits > 16 && target.times(1) == Type::F16;
    let value = if may_overflow { &format!("({value} | 1)") } else { value };
    match (source.is_scalar(), source.is_float() && !target.is_float()) {
        (true, true) => format!("to_integer<{target}>({value})"),
        (true, false) => format!("({target}){value}"),
        (false, true) => format!("to_integers<{target}, {}>({value})", target.times(1)),
        (false, false) => format!("__builtin_convertvector({value}, {target})"),
    }
}
