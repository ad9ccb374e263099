	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_880
	.globl	program_880
	.p2align	8
	.type	program_880,@function
program_880:
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_add_u32_e32 v2, 2, v0
	v_and_b32_e32 v2, 0x1ff, v2
	v_add_u32_e32 v3, 33, v0
	v_add_u32_e32 v7, 13, v0
	v_lshlrev_b32_e32 v2, 2, v2
	v_and_b32_e32 v3, 0x1ff, v3
	v_and_b32_e32 v7, 0x3ff, v7
	v_lshlrev_b32_e32 v3, 2, v3
	v_lshlrev_b32_e32 v7, 1, v7
	s_waitcnt lgkmcnt(0)
	global_load_ubyte v8, v0, s[0:1] offset:18
	global_load_dword v9, v2, s[0:1]
	global_load_dword v10, v3, s[0:1]
	global_load_ubyte v11, v0, s[0:1] offset:52
	global_load_ushort v12, v7, s[0:1]
	v_mov_b32_e32 v2, 0x72
	v_mad_u32_u24 v2, v0, 3, v2
	v_mov_b32_e32 v3, 0x66
	v_and_b32_e32 v2, 0x1ff, v2
	v_mad_u32_u24 v3, v0, 3, v3
	v_lshlrev_b32_e32 v2, 2, v2
	v_and_b32_e32 v3, 0x1ff, v3
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v3, 2, v3
	global_load_dword v7, v2, s[0:1]
	global_load_dword v13, v3, s[0:1]
	global_load_ubyte v14, v0, s[0:1] offset:86
	global_load_ushort v4, v1, s[0:1] offset:114
	global_load_ushort v5, v1, s[0:1] offset:118
	global_load_ushort v6, v1, s[0:1] offset:94
	v_add_u32_e32 v2, 0x7f, v0
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v2, 2, v2
	global_load_dword v15, v2, s[0:1]
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
	v_mov_b32_e32 v16, -8
	global_store_short v[2:3], v16, off offset:240
	s_waitcnt vmcnt(10)
	v_mul_lo_u32 v9, v10, v9
	s_waitcnt vmcnt(9)
	v_add_u16_e32 v8, v11, v8
	s_waitcnt vmcnt(8)
	v_sub_u16_e32 v10, 0, v12
	v_add_u16_e32 v8, v8, v9
	s_waitcnt vmcnt(7)
	v_bfe_u32 v7, v7, 22, 4
	s_waitcnt vmcnt(6)
	v_add_u32_e32 v11, 1, v13
	v_cmp_lt_u32_e32 vcc, 1, v11
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v4, v6, v4
	v_and_b32_e32 v6, 0xffffff00, v12
	v_cndmask_b32_e32 v9, 7, v13, vcc
	v_sub_u16_sdwa v6, v10, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_cvt_f32_u32_e32 v10, v9
	v_and_b32_e32 v4, 15, v4
	v_add_u16_e32 v8, v8, v14
	v_lshlrev_b32_e32 v4, v4, v5
	v_rcp_iflag_f32_e32 v10, v10
	v_sub_u32_e32 v11, 0, v9
	v_lshrrev_b16_e32 v5, 8, v6
	global_store_short v[2:3], v6, off offset:400
	v_mul_f32_e32 v10, 0x4f7ffffe, v10
	v_cvt_u32_f32_e32 v10, v10
	s_waitcnt vmcnt(2)
	v_or_b32_sdwa v6, v15, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	global_store_byte v0, v8, s[2:3]
	global_store_short v[2:3], v4, off offset:80
	v_lshlrev_b32_e32 v0, 1, v0
	v_mul_lo_u32 v4, v11, v10
	v_mul_hi_u32 v4, v10, v4
	v_add_u32_e32 v4, v10, v4
	v_mul_hi_u32 v4, v5, v4
	v_mul_lo_u32 v4, v4, v9
	v_sub_u32_e32 v4, v5, v4
	v_sub_u32_e32 v5, v4, v9
	v_cmp_ge_u32_e32 vcc, v4, v9
	v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
	s_nop 0
	v_cndmask_b32_e32 v4, v4, v5, vcc
	v_sub_u32_e32 v5, v4, v9
	v_cmp_ge_u32_e32 vcc, v4, v9
	s_nop 1
	v_cndmask_b32_e32 v4, v4, v5, vcc
	v_add_co_u32_e32 v4, vcc, v6, v4
	s_nop 1
	v_addc_co_u32_e32 v4, vcc, 0, v7, vcc
	global_store_dword v[0:1], v4, off offset:560
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_880
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 17
		.amdhsa_next_free_sgpr 4
		.amdhsa_accum_offset 20
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_880, .Lfunc_end0-program_880
	.set program_880.num_vgpr, 17
	.set program_880.num_agpr, 0
	.set program_880.numbered_sgpr, 4
	.set program_880.num_named_barrier, 0
	.set program_880.private_seg_size, 0
	.set program_880.uses_vcc, 1
	.set program_880.uses_flat_scratch, 0
	.set program_880.has_dyn_sized_stack, 0
	.set program_880.has_recursion, 0
	.set program_880.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_880
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         program_880.kd
    .uses_dynamic_stack: false
    .vgpr_count:     17
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
