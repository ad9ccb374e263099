//! From bytes to an instruction.

use crate::operand::scalar::{EXEC, TTMP0, TTMPS, VCC};
use crate::{Class, Field, Half, Inline, Inst, Isa, Literal, OperandSlot, Place, Row, Shape, Source};

/// Why bytes are not an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the bytes end inside an instruction")]
    Truncated,
    #[error("no instruction has this encoding")]
    Unknown,
}

/// An operand that is numbered VGPRs or SGPRs, with no modifier and no high half.
#[derive(Clone, Copy, Debug)]
pub struct BareRegister {
    pub is_vector: bool,
    pub first: u16,
}

/// In a 9-bit operand field, vector registers start here.
pub(crate) const FIRST_VECTOR_CODE: i64 = 256;

/// The leading bits of the first word, which tell formats apart.
const PREFIX: Field = Field::bits(31, 23);

struct Candidate {
    row: &'static Row,
    shape: &'static Shape,
    opcode: u16,
}

/// The shapes that share a prefix and an opcode field.
struct OpcodeSpace {
    prefix_mask: i64,
    prefix: i64,
    opcode: Field,
    /// In the order of their opcodes.
    candidates: Vec<Candidate>,
    /// Where each opcode's candidates start, and where the last ones end.
    starts: Vec<u16>,
}

/// Finds the few shapes that an instruction's prefix and opcode allow.
pub(crate) struct OpcodeIndex {
    spaces: Vec<OpcodeSpace>,
    /// For each prefix, a bit for each space that it belongs to.
    spaces_by_prefix: Vec<u64>,
}

impl OpcodeIndex {
    pub(crate) fn new(rows: &'static [Row]) -> OpcodeIndex {
        let mut spaces: Vec<OpcodeSpace> = Vec::new();
        for (row, &shape) in rows.iter().flat_map(|row| row.shapes.iter().map(move |shape| (row, shape))) {
            let key @ (prefix_mask, prefix, opcode) =
                (PREFIX.get(shape.fixed_mask), PREFIX.get(shape.fixed), shape.opcode);
            let known = spaces.iter().rposition(|space| (space.prefix_mask, space.prefix, space.opcode) == key);
            let index = known.unwrap_or_else(|| {
                spaces.push(OpcodeSpace { prefix_mask, prefix, opcode, candidates: Vec::new(), starts: Vec::new() });
                spaces.len() - 1
            });
            spaces[index].candidates.push(Candidate { row, shape, opcode: row.opcode + shape.opcode_add });
        }
        // An instruction whose opcode follows a prefix instruction must be tried before that prefix alone.
        spaces.sort_by_key(|space| space.opcode.mask() >> 64 == 0);
        spaces.iter_mut().for_each(OpcodeSpace::sort);
        let members = |prefix: i64| {
            let has = |space: &OpcodeSpace| u64::from(prefix & space.prefix_mask == space.prefix);
            spaces.iter().rev().fold(0, |members, space| members << 1 | has(space))
        };
        OpcodeIndex { spaces_by_prefix: PREFIX.range().map(members).collect(), spaces }
    }

    /// The first result that `attempt` gives for a shape whose opcode and fixed bits match.
    #[inline]
    fn find<T>(&self, bits: u128, mut attempt: impl FnMut(&'static Row, &'static Shape) -> Option<T>) -> Option<T> {
        let mut members = self.spaces_by_prefix[PREFIX.get(bits) as usize];
        while members != 0 {
            let space = &self.spaces[members.trailing_zeros() as usize];
            members &= members - 1;
            let opcode = space.opcode.get(bits) as usize;
            let Some(&[start, end]) = space.starts.get(opcode..opcode + 2) else { continue };
            for &Candidate { row, shape, .. } in &space.candidates[start.into()..end.into()] {
                if bits & shape.fixed_mask == shape.fixed
                    && shape.excluded.iter().all(|&(mask, excluded)| bits & mask != excluded)
                    && let Some(found) = attempt(row, shape)
                {
                    return Some(found);
                }
            }
        }
        None
    }
}

impl OpcodeSpace {
    fn sort(&mut self) {
        self.candidates.sort_by_key(|candidate| candidate.opcode);
        for (index, &Candidate { opcode, .. }) in self.candidates.iter().enumerate() {
            self.starts.resize(usize::from(opcode) + 1, index as u16);
        }
        self.starts.push(self.candidates.len() as u16);
    }
}

impl Isa {
    /// Decodes the instruction at the start of `bytes`. It may still break a rule that `Inst::validate` checks.
    pub fn decode(&self, bytes: &[u8]) -> Result<Inst, DecodeError> {
        let (bits, index) = (leading_bits(bytes), self.target.opcodes());
        let mut literal = None;
        let found = index.find(bits, |row, shape| {
            let mut inst = Inst { isa: *self, row, shape, partner: None, bits, literal: None };
            let fits = match shape.half {
                None => inst.take_operands(bytes),
                Some(Half::X) => self.wave_size == 32 && inst.take_operands(bytes) && inst.take_partner(index, bytes),
                Some(Half::Y) => false,
            };
            literal = inst.literal;
            fits.then_some((row, shape, inst.partner))
        });
        let Some((row, shape, partner)) = found else {
            return Err(if bytes.len() < 4 { DecodeError::Truncated } else { DecodeError::Unknown });
        };
        let bits = bits & u128::MAX >> (128 - 8 * u32::from(shape.size));
        let inst = Inst { isa: *self, row, shape, partner, bits, literal };
        if inst.size() <= bytes.len() { Ok(inst) } else { Err(DecodeError::Truncated) }
    }
}

/// The first four words, with zeros for those that are missing or incomplete.
#[inline(always)]
fn leading_bits(bytes: &[u8]) -> u128 {
    let word = |word: [u8; 4]| u128::from(u32::from_le_bytes(word));
    match *bytes.as_chunks().0 {
        [a, b, c, d, ..] => word(a) | word(b) << 32 | word(c) << 64 | word(d) << 96,
        [a, b, c] => word(a) | word(b) << 32 | word(c) << 64,
        [a, b] => word(a) | word(b) << 32,
        [a] => word(a),
        [] => 0,
    }
}

impl Inst {
    /// Whether the bits hold the second half of a pair too.
    #[inline(never)]
    fn take_partner(&mut self, index: &OpcodeIndex, bytes: &[u8]) -> bool {
        let second = index.find(self.bits, |row, shape| {
            let mut second = Inst { row, shape, ..*self };
            (shape.half == Some(Half::Y) && second.take_operands(bytes)).then_some(second)
        });
        second.inspect(|it| (self.partner, self.literal) = (Some((it.row, it.shape)), it.literal)).is_some()
    }

    /// Whether every operand and modifier holds a value that it accepts. Reads the literal if one asks for it.
    #[inline]
    fn take_operands(&mut self, bytes: &[u8]) -> bool {
        for slot in self.shape.operands {
            if let (Some(register), Some(field)) = (self.bare_register(slot), &slot.bare)
                && field.accepts_all[usize::from(register.is_vector)]
            {
                continue;
            }
            match self.decode_operand(slot) {
                None => return false,
                Some(Source::Vgpr(_)) => {}
                // Without an `op_sel` modifier, only a vector register has a high half.
                Some(_)
                    if slot.halves && self.selects_high_half(slot) && self.shape.writes_around_operand(slot.op_sel) =>
                {
                    return false;
                }
                Some(Source::Literal(wanted)) => {
                    let stored = leading_bits(bytes.get(self.shape.size.into()..).unwrap_or_default());
                    let literal = match wanted {
                        Literal::Bits32(_) => Literal::Bits32(stored as u32),
                        Literal::Bits64(_) => Literal::Bits64(stored as u64),
                    };
                    if self.literal.replace(literal).is_some_and(|earlier| earlier != literal) {
                        return false;
                    }
                }
                Some(_) => {}
            }
        }
        self.shape.modifiers.iter().all(|slot| slot.has_meaning(self.bits, self.isa.target))
    }

    /// `None` if the operand does not accept what its field holds.
    #[inline(always)]
    pub(crate) fn decode_operand(&self, slot: &OperandSlot) -> Option<Source> {
        match (self.bare_register(slot), slot.place) {
            (Some(BareRegister { is_vector: true, first }), Place::Coded(class)) => {
                self.admitted(Source::Vgpr(first), class, self.registers(slot))
            }
            (Some(BareRegister { is_vector: false, first }), Place::Coded(class)) => {
                self.admitted(Source::Sgpr(first), class, self.registers(slot))
            }
            _ => self.decode_any(slot),
        }
    }

    /// What the operand's field holds, whether the operand accepts that or not.
    #[inline(always)]
    pub fn bare_register(&self, slot: &OperandSlot) -> Option<BareRegister> {
        let bare = slot.bare.as_ref().filter(|bare| self.bits & bare.marks == 0)?;
        let code = slot.field.get(self.bits) as u16;
        let is_vector = code >= bare.first_vgpr;
        (is_vector | (code < self.isa.sgprs.into())).then_some(BareRegister { is_vector, first: code & 0xff })
    }

    #[inline(never)]
    fn decode_any(&self, slot: &OperandSlot) -> Option<Source> {
        let named = |code| self.isa.target.register_coded(code, self.registers(slot)).map(Source::Named);
        match slot.place {
            Place::Coded(class) => self.decode_coded(slot, class),
            Place::Immediate => Some(Source::Immediate(slot.field.get(self.bits))),
            Place::Literal => Some(self.literal_source(slot.ty.bits() == 64)),
            Place::Vcc => named(VCC),
            Place::Exec => named(EXEC),
            Place::Off => Some(Source::Off),
        }
    }

    #[inline]
    fn literal_source(&self, is_64_bits: bool) -> Source {
        let stored = self.literal.map_or(0, Literal::stored);
        Source::Literal(if is_64_bits { Literal::Bits64(stored) } else { Literal::Bits32(stored as u32) })
    }

    #[inline(always)]
    fn decode_coded(&self, slot: &OperandSlot, class: Class) -> Option<Source> {
        let (code, registers) = (slot.field.get(self.bits), self.registers(slot));
        let is_vector = match slot.field.width() {
            9 => code >= FIRST_VECTOR_CODE,
            _ => class.accepts(Class::VGPR.or(Class::AGPR)) && !slot.scalar.get(self.bits),
        };
        let admitted = |source| self.admitted(source, class, registers);
        if is_vector {
            let index =
                (code as u16 ^ u16::from(slot.opposite_parity)) & if slot.has_half_in_field() { 0x7f } else { 0xff };
            let is_agpr = slot.acc.get(self.bits) || !class.accepts(Class::VGPR);
            return admitted(if is_agpr { Source::Agpr(index) } else { Source::Vgpr(index) });
        }
        if let Some(constant) = Inline::from_code(code as u8) {
            return admitted(Source::Inline(constant));
        }
        match code as u8 {
            code if code < self.isa.sgprs => admitted(Source::Sgpr(code.into())),
            code if (TTMP0..TTMP0 + TTMPS).contains(&code) => admitted(Source::Ttmp((code - TTMP0).into())),
            Literal::CODE_32 => admitted(self.literal_source(false)),
            Literal::CODE_64 if slot.ty.element.bits() == 64 => admitted(self.literal_source(true)),
            code => admitted(Source::Named(self.isa.target.register_coded(code, registers)?)),
        }
    }

    /// Where the kind of source is known, this folds to a few comparisons.
    #[inline(always)]
    fn admitted(&self, source: Source, class: Class, registers: u8) -> Option<Source> {
        self.isa.admits(source, class, registers).is_ok().then_some(source)
    }
}
