// Moves between lanes, and between registers that M0 numbers.

// Reads the register that lies `distance` after `register`. Beyond the wave's registers, it reads the first of them.
action from_relative(register: any, distance: u32) -> any;
// Writes `distance` registers after the one that it is assigned to. Beyond the wave's registers, it writes nothing.
action to_relative(value: any, distance: u32) -> any;

// Reads `a` in one column of the row of 16 lanes that holds the lane `within`. An inactive lane can be read if the
// first bit of `op_sel` is set. If not, the result is zero if the second is set, and otherwise stays as it was.
proc gather_from_row(within: u32, column: u32) {
    let from = within & !15 | column;
    if op_sel[0] {
        d = shuffle(a, from)
    } else {
        let fetched = shuffle(a, from);
        d = if exec_bits[from] { fetched } else if op_sel[1] { 0 } else { d }
    }
}

// Swaps each odd group of `width` lanes of `d` with the even group of `a` before it.
proc swap_across(width) {
    let other = lane ^ width;
    let other_a = shuffle(a, other);
    let other_d = shuffle(d, other);
    if lane > other { d = other_a }
    // Read again, since `d` may be the same register.
    let own_a = shuffle(a, lane);
    a = if lane > other { own_a } else { other_d }
}
