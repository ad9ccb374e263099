//! Finds entries that the decoder could not tell apart.

use std::collections::HashMap;

use crate::{Diagnostics, Row, Shape, Target};

pub(super) fn check(target: &Target, shapes: &[Shape], diagnostics: &Diagnostics) {
    let mut by_opcode: HashMap<_, Vec<(&Row, &Shape)>> = HashMap::new();
    for row in &target.rows {
        for shape in row.shapes.iter().map(|&shape| &shapes[shape]) {
            let opcode = u32::from(row.opcode) + u32::from(shape.opcode_add);
            let rivals = by_opcode.entry((&shape.opcode, opcode, shape.size, &shape.half)).or_default();
            let collides = |(other_row, other): &&(&Row, &Shape)| {
                !std::ptr::eq(*other_row, row) && (shape.fixed ^ other.fixed) & shape.fixed_mask & other.fixed_mask == 0
            };
            if let Some((other, _)) = rivals.iter().find(collides) {
                let (name, other_name) = (&row.mnemonic, &other.mnemonic);
                let message = format!(
                    "on {}, `{name}` has the same encoding as `{other_name}` at {:?}",
                    target.name, other.location
                );
                diagnostics.error(row.location.clone(), message);
            }
            rivals.push((row, shape));
        }
    }
}
