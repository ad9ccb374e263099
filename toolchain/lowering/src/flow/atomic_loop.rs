//! Rewrites an `atomicrmw` that the target has no instruction for as a compare-and-swap loop.

use crate::ir::{
    Block, BlockId, Function, Instruction, Opcode, Operand, OperandKind, Operation, Phi, Terminator, Type,
};

/// `is_native` says whether an atomic operation can be selected as it is.
pub fn expand_atomics(function: &mut Function, is_native: impl Fn(&Operation) -> bool) {
    let needs_loop = |Instruction { operation, .. }: &Instruction| {
        matches!((&operation.opcode, &operation.operands[..]), (Opcode::Atomic(..), [_, _]))
            && [32, 64].contains(&operation.ty.bits())
            && !is_native(operation)
    };
    let mut id = 0;
    while id < function.blocks.len() {
        if let Some(index) = function.blocks[id].instructions.iter().position(needs_loop) {
            expand(function, id, index);
        }
        id += 1;
    }
}

/// The loop guesses 0 first; each failed swap tells it the value to try next.
fn expand(function: &mut Function, id: BlockId, index: usize) {
    let (repeat, done) = (function.blocks.len(), function.blocks.len() + 1);
    let block = &mut function.blocks[id];
    let mut rest = Block::ending_in(std::mem::replace(&mut block.terminator, Terminator::Jump(repeat)), block.span);
    rest.instructions = block.instructions.split_off(index);
    for &successor in rest.terminator.successors() {
        let edges = function.blocks[successor].phis.iter_mut().flat_map(|phi| &mut phi.incoming);
        edges.filter(|(from, _)| *from == id).for_each(|(from, _)| *from = done);
    }

    let Instruction { result, operation: Operation { opcode, operands, ty }, span } = rest.instructions.remove(0);
    let Opcode::Atomic(name, access) = opcode else { unreachable!("only atomics are expanded") };
    let bits = Type::Integer(ty.bits() as u32);
    let phi = function.new_value();
    let guess = Operand::local(phi, bits.clone());
    let mut instructions = Vec::new();
    let mut add = |opcode, operands: &[&Operand], ty: &Type| {
        let operation = Operation { opcode, operands: operands.iter().copied().cloned().collect(), ty: ty.clone() };
        instructions.push(Instruction { result: function.new_value(), operation, span });
        Operand::local(instructions[instructions.len() - 1].result, ty.clone())
    };
    let old = add(Opcode::Reinterpret, &[&guess], &ty);
    let new = add(Opcode::Arithmetic(format!("updated_by_{name}")), &[&old, &operands[1]], &ty);
    let new = add(Opcode::Reinterpret, &[&new], &bits);
    let outcome = Type::structure(vec![bits.clone(), Type::BOOL], false);
    let outcome = add(Opcode::Atomic("cmpxchg".into(), access), &[&operands[0], &guess, &new], &outcome);
    let seen = add(Opcode::ExtractValue(vec![0]), &[&outcome], &bits);
    let swapped = add(Opcode::ExtractValue(vec![1]), &[&outcome], &Type::BOOL);

    rest.instructions.insert(
        0,
        Instruction { result, operation: Operation { opcode: Opcode::Reinterpret, operands: vec![old], ty }, span },
    );
    let incoming = vec![(id, Operand { ty: bits.clone(), kind: OperandKind::Zero }), (repeat, seen)];
    let phis = vec![Phi { result: phi, ty: bits, incoming, span }];
    function
        .blocks
        .extend([Block { phis, instructions, terminator: Terminator::Branch(swapped, [done, repeat]), span }, rest]);
}
