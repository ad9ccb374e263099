# The targets, and the features and parameters that concern every kind of instruction.
# A feature that concerns one topic is declared in that topic's file.

generations: [gfx9, gfx10, gfx11, gfx12]

# `compute_units` is that of the part that `means` names first. On an MI250X it is one die's.
targets:
  gfx90a:
    generation: gfx9
    means: "CDNA 2: Instinct MI250X."
    in_version_1: true
    parameters: {elf_machine: 0x3f, compute_units: 110}
    features:
      [agprs, aligned_vgprs, allocated_sgprs, dot_flushes_factors, equal_offsets_are_one_access,
       flushes_atomic_sums, formatted_buffers, kernarg_preload, lds_loads, matrix_flushing, mfma_units,
       packed_work_item_ids, pairwise_matrix_sums, scalar_stores, scc_in_status, sramecc, sub_dword, swapped_shifts,
       tgsplit, unordered_flat, wait_states, wave64, wide_dpp, workgroup_shares_cache,
       workgroup_shares_nearest_cache, xnack]

  gfx942:
    generation: gfx9
    means: "CDNA 3: Instinct MI300X."
    in_version_1: true
    parameters: {elf_machine: 0x4c, compute_units: 304}
    features:
      [agprs, aligned_vgprs, allocated_sgprs, architected_flat_scratch, dot_flushes_factors,
       equal_offsets_are_one_access, explicit_write_back, fnuz_floats, formatted_buffers, fp8, kernarg_preload,
       lds_load_opcodes, lds_loads, matrix_negation, matrix_saturation, mfma_units, packed_work_item_ids,
       scalar_stores, scc_in_status, scope_bits, scratch_vgpr_enable, sramecc, sub_dword, swapped_shifts, tgsplit,
       tied_maximum_sets_scc, unordered_flat, wait_states, wave64, wide_dpp, workgroup_info_has_wave,
       workgroup_shares_cache, workgroup_shares_nearest_cache, xf32, xnack]

  gfx950:
    generation: gfx9
    means: "CDNA 4: Instinct MI355X."
    in_version_1: true
    parameters: {elf_machine: 0x4f, compute_units: 256}
    features:
      [agprs, aligned_dot_products, aligned_vgprs, allocated_sgprs, architected_flat_scratch,
       equal_offsets_are_one_access, explicit_write_back, f32_matrix_like_fma, formatted_buffers, fp8,
       kernarg_preload, lds_load_opcodes, lds_loads, matrix_negation, matrix_saturation, mfma_units,
       packed_work_item_ids, scalar_stores, scc_in_status, scope_bits, scratch_vgpr_enable, short_matrix_sums,
       sramecc, sub_dword, swapped_shifts, tgsplit, tied_maximum_sets_scc, unordered_flat, wait_states, wave64,
       wide_dpp, wide_lds_loads, workgroup_info_has_wave, workgroup_shares_cache, workgroup_shares_nearest_cache,
       xnack]

  gfx1010:
    generation: gfx10
    means: "RDNA 1: Radeon RX 5700 XT."
    in_version_1: true
    parameters: {elf_machine: 0x33, compute_units: 20}
    features:
      [buffer_range_modes, cumode, dpp8, e64_literal, equal_offsets_are_one_access, formatted_buffers, gds,
       keeps_high_half, lds_loads, permutes_within_32_lanes, row_permutes, scalar_stores, scc_in_status,
       scratch_base_registers, store_counter, sub_dword, swapped_shifts, wave32, wave64, xnack]

  gfx1030:
    generation: gfx10
    means: "RDNA 2: Radeon RX 6900 XT."
    in_version_1: true
    parameters: {elf_machine: 0x36, compute_units: 40}
    features:
      [buffer_range_modes, cumode, dpp8, e64_literal, equal_offsets_are_one_access, formatted_buffers, gds,
       keeps_high_half, lds_loads, permutes_within_32_lanes, row_permutes, scc_in_status, scratch_base_registers,
       store_counter, sub_dword, swapped_shifts, wave32, wave64, workgroup_info_has_wave]

  gfx1100:
    generation: gfx11
    means: "RDNA 3: Radeon RX 7900 XTX."
    parameters: {elf_machine: 0x41, compute_units: 48, simd_vgpr_words: 49152, vgpr_block_words: 768}
    features:
      [architected_flat_scratch, buffer_range_modes, complemented_dot_sums, constants_fill_both_halves, cumode, dpp8,
       dropped_results_keep_scc, dual_issue, e64_literal, flushes_atomic_sums, formatted_buffers,
       frees_registers_early, gds, keeps_high_half, last_level_hint, named_halves, packed_work_item_ids,
       permutes_within_32_lanes, replicated_wmma, row_permutes, scc_in_status, scratch_base_registers,
       scratch_vgpr_enable, store_counter, structured_range_counts_payload, true16, vop3_dpp, wave32, wave64,
       wave64_forwarding_faults, workgroup_info_has_wave]

  gfx1151:
    generation: gfx11
    means: "RDNA 3.5: Radeon 8060S."
    parameters: {elf_machine: 0x4a, compute_units: 20, simd_vgpr_words: 49152, vgpr_block_words: 768}
    features:
      [architected_flat_scratch, buffer_range_modes, complemented_dot_sums, constants_fill_both_halves, cumode, dpp8,
       dpp_scalar_source, dropped_results_keep_scc, dual_issue, e64_literal, flushes_atomic_sums, formatted_buffers,
       frees_registers_early, gds, keeps_high_half, last_level_hint, named_halves, packed_work_item_ids,
       permutes_within_32_lanes, replicated_wmma, row_permutes, scalar_floats, scc_in_status, scratch_base_registers,
       scratch_vgpr_enable, store_counter, structured_range_counts_payload, tied_maximum_sets_scc, true16, vop3_dpp,
       wave32, wave64, wave64_forwarding_faults, workgroup_info_has_wave]

  gfx1201:
    generation: gfx12
    means: "RDNA 4: Radeon RX 9070 XT."
    parameters: {elf_machine: 0x4e, compute_units: 32, simd_vgpr_words: 49152, vgpr_block_words: 768}
    features:
      [architected_flat_scratch, atomics_prefer_numbers, buffer_range_modes, cache_per_compute_unit,
       constants_fill_both_halves, cumode, distributed_wmma, dpp8, dpp_scalar_source, dropped_results_keep_scc,
       dual_issue, e64_literal, flat_atomics_keep_denormals, floored_dot_sums, formatted_buffers, fp8,
       frees_registers_early, keeps_high_half, loads_write_out_of_order, omod_in_every_mode, packed_work_item_ids,
       row_permutes, scalar_floats, scratch_base_registers, scratch_vgpr_enable, short_program_counter,
       split_barriers, split_counters, store_counter, strict_lines, structured_range_counts_payload, temporal_hints,
       tied_maximum_sets_scc, trap_register_ids, true16, vop3_dpp, wave32, wave64]

  gfx1250:
    generation: gfx12
    means: "CDNA 5: Instinct MI455X."
    in_version_1: true
    parameters: {elf_machine: 0x49, compute_units: 256}
    features:
      [aligned_vgprs, architected_flat_scratch, async_copies, atomics_prefer_numbers, bf16_constants_are_f32,
       bf16_saturates, buffer_records_are_bytes, cumode, distributed_wmma, dpp8, dpp_scalar_source,
       dropped_results_keep_scc, dual_issue, e5m3_conversions, e64_literal, explicit_write_back,
       far_lds_addresses_mask, flat_atomics_keep_denormals, fp8, frees_registers_early, halved_random_bits,
       keeps_high_half, kernarg_preload, literal64, literal_sets_register_banks, loads_write_out_of_order,
       matrix_saturation, multicast, near_atomics, omod_in_every_mode, packed_scalars_repeat, packed_work_item_ids,
       private_address_names_lane, replay_mode, row_permutes, scalar_floats, scaled_infinity_is_nan, scaled_offsets,
       scratch_base_registers, scratch_vgpr_enable, signed_address_offsets, signed_vector_offsets, split_barriers,
       split_counters, sramecc, store_counter, temporal_hints, tensor_copies, tied_maximum_sets_scc,
       trap_register_ids, true16, vop3_dpp, wave32, wide_buffer_descriptors, wide_dual_issue, xnack]

  # Siblings

  gfx1011:
    like: gfx1010
    means: "RDNA 1: Radeon Pro V520."
    parameters: {elf_machine: 0x34, compute_units: 18}
    features: [rdna2_dot_products]
  gfx1012: {like: gfx1011, means: "RDNA 1: Radeon RX 5500 XT.", parameters: {elf_machine: 0x35, compute_units: 11}}
  gfx1013: {like: gfx1010, means: "RDNA 1: BC-250.", parameters: {elf_machine: 0x42, compute_units: 12}}
  gfx1031: {like: gfx1030, means: "RDNA 2: Radeon RX 6700 XT.", parameters: {elf_machine: 0x37, compute_units: 20}}
  gfx1032: {like: gfx1030, means: "RDNA 2: Radeon RX 6600 XT.", parameters: {elf_machine: 0x38, compute_units: 16}}
  gfx1033: {like: gfx1030, means: "RDNA 2: the Steam Deck.", parameters: {elf_machine: 0x39, compute_units: 4}}
  gfx1034: {like: gfx1030, means: "RDNA 2: Radeon RX 6500 XT.", parameters: {elf_machine: 0x3e, compute_units: 8}}
  gfx1035: {like: gfx1030, means: "RDNA 2: Radeon 680M.", parameters: {elf_machine: 0x3d, compute_units: 6}}
  gfx1036: {like: gfx1030, means: "RDNA 2: Radeon 610M.", parameters: {elf_machine: 0x45, compute_units: 1}}
  gfx1101: {like: gfx1100, means: "RDNA 3: Radeon RX 7800 XT.", parameters: {elf_machine: 0x46, compute_units: 30}}
  gfx1102:
    like: gfx1100
    means: "RDNA 3: Radeon RX 7600."
    parameters: {elf_machine: 0x47, compute_units: 16, simd_vgpr_words: 32768, vgpr_block_words: 512}
  gfx1103:
    like: gfx1100
    means: "RDNA 3: Radeon 780M."
    parameters: {elf_machine: 0x44, compute_units: 6, simd_vgpr_words: 32768, vgpr_block_words: 512}
  gfx1150:
    like: gfx1151
    means: "RDNA 3.5: Radeon 890M."
    parameters: {elf_machine: 0x43, compute_units: 8, simd_vgpr_words: 32768, vgpr_block_words: 512}
  gfx1152:
    like: gfx1151
    means: "RDNA 3.5: Radeon 860M."
    parameters: {elf_machine: 0x55, compute_units: 4, simd_vgpr_words: 32768, vgpr_block_words: 512}
  gfx1153:
    like: gfx1151
    means: "RDNA 3.5: Radeon 820M."
    parameters: {elf_machine: 0x58, compute_units: 1, simd_vgpr_words: 32768, vgpr_block_words: 512}
  gfx1200: {like: gfx1201, means: "RDNA 4: Radeon RX 9060 XT.", parameters: {elf_machine: 0x48, compute_units: 16}}
  gfx1251:
    like: gfx1250
    means: "CDNA 5 with DPP on 64-bit operands."
    parameters: {elf_machine: 0x5a}
    features: [wide_dpp]

  # Generic targets, whose code runs on each of their members

  gfx9-4-generic:
    like: gfx942
    means: "CDNA 3 and 4."
    parameters: {elf_machine: 0x5f, generic_version: 0x090400}
    without: [fp8, fnuz_floats, xf32]
    members: [gfx942, gfx950]
  gfx10-1-generic:
    like: gfx1010
    means: "RDNA 1."
    parameters: {elf_machine: 0x52, generic_version: 0x0a0100}
    members: [gfx1010, gfx1011, gfx1012, gfx1013]
  gfx10-3-generic:
    like: gfx1030
    means: "RDNA 2."
    parameters: {elf_machine: 0x53, generic_version: 0x0a0300}
    members: [gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]
  gfx11-generic:
    like: gfx1100
    means: "RDNA 3 and 3.5."
    parameters: {elf_machine: 0x54, generic_version: 0x0b0003, simd_vgpr_words: 32768, vgpr_block_words: 512}
    members: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153]
  gfx12-generic:
    like: gfx1201
    means: "RDNA 4."
    parameters: {elf_machine: 0x59, generic_version: 0x0c0000, simd_vgpr_words: 32768, vgpr_block_words: 512}
    members: [gfx1200, gfx1201]

features:
  wave32: Waves can have 32 lanes.
  wave64: Waves can have 64 lanes.
  agprs: There is a file of accumulation registers.
  aligned_vgprs: A group of vector registers starts at an even number.
  true16: A 16-bit operand can be either half of a vector register.
  literal64: A 32-bit instruction can be followed by a 64-bit literal.
  xnack: Memory accesses can be replayed after a page fault.
  sramecc: Error correction of on-chip memory can be turned on.
  cumode: A workgroup can be kept on one compute unit.
  tgsplit: A workgroup can be split over compute units.
  strict_lines: >-
    Text without `.amdgcn_target` is held to LLVM 22, which refuses two things that later compilers write: halves of
    registers, and a VGPR that both operations of a pair read through one port.
  row_permutes: "`v_permlane16` and `v_permlanex16` move values within and between rows of 16 lanes."
  named_halves: Text names the half of each 16-bit register, unless `real-true16` is turned off.

parameters:
  sgprs: {value: {allocated_sgprs: 102, else: 106}, means: How many numbered scalar registers there are.}
  vgprs: {value: {gfx1250: 1024, else: 256}, means: How many VGPRs a wave can have.}
  constant_bus: {value: {e64_literal: 2, else: 1}, means: How many scalar values a vector ALU instruction can read.}
  elf_machine: {means: "The low byte of a code object's `e_flags`."}
  generic_version: {means: "The major version, minor version and stepping that LLVM gives a generic target, a byte each."}
