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

/// In a 9-bit operand field, vector registers start here.
pub(crate) const FIRST_VECTOR_CODE: i64 = 256;

/// The leading bits of the first word, which tell formats apart.
const PREFIX: Field = Field::bits(31, 23);

struct Candidate {
    row: &'static Row,
    shape: &'static Shape,
    opcode: u16,
    /// Of the shape's fixed bits, those in the first two words. Most candidates fail here, and their shape is not fetched.
    fixed_mask: u64,
    fixed: u64,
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
            let (opcode, fixed_mask, fixed) =
                (row.opcode + shape.opcode_add, shape.fixed_mask as u64, shape.fixed as u64);
            spaces[index].candidates.push(Candidate { row, shape, opcode, fixed_mask, fixed });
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
            for &Candidate { row, shape, fixed_mask, fixed, .. } in &space.candidates[start.into()..end.into()] {
                if bits as u64 & fixed_mask == fixed
                    && bits & shape.fixed_mask == shape.fixed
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
        let bits = leading_bits(bytes);
        let index = self.target.opcodes();
        let found = index.find(bits, |row, shape| {
            let mut inst = Inst { isa: *self, row, shape, partner: None, bits, literal: None };
            match shape.half {
                None => inst.take_operands(bytes).then_some(inst),
                Some(Half::X) if self.wave_size == 32 && inst.take_operands(bytes) => index.find(bits, |row, shape| {
                    let mut second = Inst { row, shape, ..inst };
                    let fits = shape.half == Some(Half::Y) && second.take_operands(bytes);
                    fits.then_some(Inst { partner: Some((row, shape)), literal: second.literal, ..inst })
                }),
                Some(_) => None,
            }
        });
        match found {
            Some(inst) if inst.size() <= bytes.len() => {
                Ok(Inst { bits: bits & u128::MAX >> (128 - 8 * u32::from(inst.shape.size)), ..inst })
            }
            None if bytes.len() >= 4 => Err(DecodeError::Unknown),
            _ => Err(DecodeError::Truncated),
        }
    }
}

/// The first four words, with zeros for those that are missing or incomplete.
#[inline]
fn leading_bits(bytes: &[u8]) -> u128 {
    match bytes.first_chunk() {
        Some(&chunk) => u128::from_le_bytes(chunk),
        None => {
            let word = |index: usize| bytes.as_chunks().0.get(index).map_or(0, |&word| u32::from_le_bytes(word));
            u128::from(word(0)) | u128::from(word(1)) << 32 | u128::from(word(2)) << 64
        }
    }
}

impl Inst {
    /// Whether every operand and modifier holds a value that it accepts. Reads the literal if one asks for it.
    #[inline]
    fn take_operands(&mut self, bytes: &[u8]) -> bool {
        for slot in self.shape.operands {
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
        // Most operands are coded, and a test for that is quicker than a jump through a table.
        if let Place::Coded(class) = slot.place { self.decode_coded(slot, class) } else { self.decode_uncoded(slot) }
    }

    #[inline(never)]
    fn decode_uncoded(&self, slot: &OperandSlot) -> Option<Source> {
        let named = |code| self.isa.target.register_coded(code, self.registers(slot)).map(Source::Named);
        match slot.place {
            Place::Coded(_) => None,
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

    /// The VGPR or AGPR in an operand's field, whether the operand accepts that or not.
    #[inline(always)]
    pub fn vector_source(&self, slot: &OperandSlot) -> Option<Source> {
        let Place::Coded(class) = slot.place else { return None };
        let code = slot.field.get(self.bits);
        let is_vector = match slot.field.width() {
            9 => code >= FIRST_VECTOR_CODE,
            _ => class.accepts(Class::VGPR.or(Class::AGPR)) && !slot.scalar.get(self.bits),
        };
        if !is_vector {
            return None;
        }
        let index =
            (code as u16 ^ u16::from(slot.opposite_parity)) & if slot.has_half_in_field() { 0x7f } else { 0xff };
        let is_agpr = slot.acc.get(self.bits) || !class.accepts(Class::VGPR);
        Some(if is_agpr { Source::Agpr(index) } else { Source::Vgpr(index) })
    }

    #[inline(always)]
    fn decode_coded(&self, slot: &OperandSlot, class: Class) -> Option<Source> {
        let (code, registers) = (slot.field.get(self.bits), self.registers(slot));
        match self.vector_source(slot) {
            Some(Source::Vgpr(first)) => self.admitted(Source::Vgpr(first), class, registers),
            Some(vector) => self.admitted(vector, class, registers),
            None if code < self.isa.sgprs.into() => self.admitted(Source::Sgpr(code as u16), class, registers),
            None => self.decode_special(code as u8, slot, class, registers),
        }
    }

    /// Where the kind of source is known, this folds to a few comparisons.
    #[inline(always)]
    fn admitted(&self, source: Source, class: Class, registers: u8) -> Option<Source> {
        self.isa.admits(source, class, registers).is_ok().then_some(source)
    }

    /// A scalar source that is no numbered register.
    #[inline(never)]
    fn decode_special(&self, code: u8, slot: &OperandSlot, class: Class, registers: u8) -> Option<Source> {
        if let Some(constant) = Inline::from_code(code) {
            return self.admitted(Source::Inline(constant), class, registers);
        }
        match code {
            _ if (TTMP0..TTMP0 + TTMPS).contains(&code) => {
                self.admitted(Source::Ttmp((code - TTMP0).into()), class, registers)
            }
            Literal::CODE_32 => self.admitted(self.literal_source(false), class, registers),
            Literal::CODE_64 if slot.ty.element.bits() == 64 => {
                self.admitted(self.literal_source(true), class, registers)
            }
            _ => self.admitted(Source::Named(self.isa.target.register_coded(code, registers)?), class, registers),
        }
    }
}
