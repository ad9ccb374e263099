# Copies between memory and LDS that bypass the registers, and loads that a cluster of workgroups can share.

features:
  wide_lds_loads: {on: gfx950, means: A load to LDS can move 12 or 16 bytes a lane.}
  async_copies: {on: gfx12, means: "Copies to and from LDS take an LDS address per lane, and have their own counter."}
  multicast: {on: gfx12, means: The workgroups of a cluster can share the fetch of a load.}
  tensor_copies: {on: gfx12, means: One instruction copies a tile that a descriptor in SGPRs describes.}

classes:
  optional_descriptor: [sgpr, null]

formats:
  # The descriptor is two or four groups of SGPRs.
  tensor:
    on: tensor_copies
    include: [vector_cache_policy]
    size: 96
    fixed: {31..26: 0b110100, 25..22: 1, 6..4: 0, 2..0: 1, 55: 0, 49..41: 0, 39..32: 0}
    fields: {op: 21..14, group2: 87..80, group3: 95..88}
    fill: {63..56: 0x7c}
    ignored: [3, 13..8, 40]
    operands:
      group0: {class: descriptor, field: 71..64, type: u32x4}
      group1: {class: descriptor, field: 79..72, type: u32x8}
      group2: {class: optional_descriptor, field: group2, type: u32x4}
      group3: {class: optional_descriptor, field: group3, type: u32x4}
    raises: [tensor]
    forms:
      - two_groups: {fixed: {group2: 0x7c, group3: 0x7c}, operands: {group2: {is: absent}, group3: {is: absent}}}
        four_groups: {}

instructions:
  # Loads to the LDS address in M0. Most are written as the ordinary load, without a result and with `lds`.

  - format: [global, scratch, buffer]
    on: not gfx12
    with: [to_lds]
    each: {N: [ubyte, sbyte, ushort, sshort, dword], M: [u8, i8, u16, i16, u32]}
    ops:
      $format_load_lds_$N:
        sig: "<-"
        op: {lds_load_opcodes and not buffer: 38 + $index, gfx9: 16 + $index, gfx10: 8 + $index}
        name: {buffer or not lds_load_opcodes: $format_load_$N}
        does: load_to_lds($M, $format_address($M))

  - format: [global, buffer]
    on: wide_lds_loads
    with: [to_lds]
    each:
      - {N: dwordx3, M: u32x3, op: {global: 126, buffer: 22}}
      - {N: dwordx4, M: u32x4, op: {global: 125, buffer: 23}}
    ops:
      $format_load_lds_$N: {sig: "<-", name: {buffer: buffer_load_$N}, does: "load_to_lds($M, $format_address($M))"}

  - format: buffer
    sig: "<-"
    with: [to_lds]
    ops:
      buffer_load_lds_format_x: {op: {not gfx12: 0}, name: buffer_load_format_x}
      buffer_store_lds_dword:
        op: {gfx90a: 61}
        with: [store]
        without: [by_offset, by_index, by_index_and_offset]
        encoding: {operands: {vaddr: {is: absent}}, order: [rsrc, soffset, offset, lds]}

  # Copies with an LDS address per lane. Cluster loads take the workgroups that share the fetch from M0.

  - format: global
    on: async_copies
    sig: "<- vlds: u32"
    with: [asynchronous]
    each: {N: [b8, b32, b64, b128], M: [u8, u32, u32x2, u32x4]}
    ops:
      global_load_async_to_lds_$N:
        {op: 95 + $index, does: "async_load_to_lds($M, global_address($M))"}
      global_store_async_from_lds_$N:
        {op: 99 + $index, with: [store], does: "store_later($M, global_address($M), load($M, lds(vlds, offset)))"}
      cluster_load_async_to_lds_$N:
        {op: 106 + $index, on: multicast, does: "async_load_to_lds($M, shared(global_address($M), lds(vlds, offset)))"}

  - format: global
    on: multicast
    each: {N: [b32, b64, b128], T: [u32, u32x2, u32x4]}
    ops:
      cluster_load_$N: {op: 103 + $index, sig: "d: $T <-", does: "d = load($T, shared(global_address($T), lds(0, 0)))"}

  # Tiles

  - format: tensor
    sig: "<-"
    ops:
      tensor_load_to_lds:    {op: 196}
      tensor_store_from_lds: {op: 197, with: [store]}

  # For the trap handler, which must save or cancel the tile copies of a wave that it switches out.
  - on: tensor_copies
    sig: "<-"
    with: [store]
    encoding: {raises: [tensor], per_lane: false}
    ops:
      tensor_save:
        {op: 110, format: global_uniform, without: [no_address], encoding: {operands: {saddr: {class: scalar_register}}}}
      # LLVM prints a blank after this mnemonic, whatever follows.
      tensor_stop: {op: 111, format: global_control, encoding: {suffix: " "}}
