	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.p2align	2
	.type	_ZL14function_800_0PKhDv4_ti,@function
_ZL14function_800_0PKhDv4_ti:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v5, 0x1ff, v31
	v_add_u32_e32 v5, 14, v5
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v6, 2, v5
	v_mov_b32_e32 v7, 0
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[6:7]
	flat_load_dword v0, v[0:1]
	s_mov_b32 s0, 0x24924925
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mul_hi_u32 v1, v0, s0
	v_sub_u32_e32 v5, v0, v1
	v_lshrrev_b32_e32 v5, 1, v5
	v_add_u32_e32 v1, v5, v1
	v_lshrrev_b32_e32 v1, 2, v1
	v_mul_lo_u32 v1, v1, 7
	v_sub_u32_e32 v0, v0, v1
	v_cmp_ne_u32_e32 vcc, 0, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
	s_mov_b64 s[2:3], 0
	s_mov_b32 s4, 0x47800000
	s_mov_b32 s5, 0xffff
	s_mov_b32 s6, 0x5040100
	v_mov_b32_e32 v1, 1
.LBB0_2:
	v_cvt_f16_u16_e32 v5, v2
	v_cvt_f32_f16_e32 v6, v5
	v_cvt_u16_f16_e32 v5, v5
	v_xor_b32_e32 v7, -1, v0
	v_lshlrev_b16_e32 v9, 1, v3
	v_cmp_gt_f32_e32 vcc, s4, v6
	v_lshlrev_b16_sdwa v10, v1, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_lshrrev_b16_e64 v8, v0, 53
	v_cndmask_b32_e32 v5, 3, v5, vcc
	v_add_u16_e32 v5, v5, v2
	v_bfi_b32 v6, s5, v5, v2
	v_lshlrev_b16_sdwa v2, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_lshlrev_b16_e32 v5, 1, v5
	v_lshlrev_b16_e32 v2, v7, v2
	v_lshlrev_b16_e32 v5, v7, v5
	v_lshlrev_b16_e32 v9, v7, v9
	v_lshlrev_b16_e32 v7, v7, v10
	v_or_b32_e32 v2, v2, v8
	v_or_b32_e32 v5, v5, v8
	v_or_b32_e32 v9, v9, v8
	v_or_b32_e32 v7, v7, v8
	v_add_u32_e32 v0, -1, v0
	v_perm_b32 v7, v7, v9, s6
	v_perm_b32 v2, v2, v5, s6
	v_cmp_eq_u32_e32 vcc, 0, v0
	v_pk_sub_i16 v3, v3, v7
	s_or_b64 s[2:3], vcc, s[2:3]
	v_pk_sub_i16 v2, v6, v2
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[2:3]
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_lshrrev_b16_e32 v1, 11, v4
	v_pk_add_u16 v0, v2, v1 op_sel_hi:[1,0]
	v_pk_add_u16 v1, v3, v1 op_sel_hi:[1,0]
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	_ZL14function_800_0PKhDv4_ti, .Lfunc_end0-_ZL14function_800_0PKhDv4_ti
	.set .L_ZL14function_800_0PKhDv4_ti.num_vgpr, 32
	.set .L_ZL14function_800_0PKhDv4_ti.num_agpr, 0
	.set .L_ZL14function_800_0PKhDv4_ti.numbered_sgpr, 32
	.set .L_ZL14function_800_0PKhDv4_ti.num_named_barrier, 0
	.set .L_ZL14function_800_0PKhDv4_ti.private_seg_size, 0
	.set .L_ZL14function_800_0PKhDv4_ti.uses_vcc, 1
	.set .L_ZL14function_800_0PKhDv4_ti.uses_flat_scratch, 0
	.set .L_ZL14function_800_0PKhDv4_ti.has_dyn_sized_stack, 0
	.set .L_ZL14function_800_0PKhDv4_ti.has_recursion, 0
	.set .L_ZL14function_800_0PKhDv4_ti.has_indirect_call, 0
	.protected	program_800
	.globl	program_800
	.p2align	8
	.type	program_800,@function
program_800:
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	v_mov_b32_e32 v12, v0
	v_mov_b32_e32 v0, 0x7e
	v_mad_u32_u24 v0, v12, 3, v0
	v_mad_u32_u24 v1, v12, 3, 38
	v_and_b32_e32 v4, 0x7ff, v0
	v_and_b32_e32 v5, 0x7ff, v1
	v_mad_u32_u24 v1, v12, 3, 21
	v_and_b32_e32 v6, 0x7ff, v1
	s_waitcnt lgkmcnt(0)
	global_load_ubyte v1, v4, s[8:9]
	global_load_ubyte v2, v5, s[8:9]
	global_load_ubyte v3, v6, s[8:9]
	s_load_dword s0, s[8:9], 0x88
	s_load_dword s1, s[8:9], 0x14
	s_mov_b32 s2, 1
	s_mov_b32 s3, s2
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	s_or_b64 s[0:1], s[0:1], s[2:3]
	v_cvt_f32_u32_e32 v4, s0
	v_cvt_f32_u32_e32 v5, s1
	s_mov_b32 s2, 0x4f800000
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f32_f16_e32 v6, v4
	v_cmp_lt_f16_e32 vcc, -1.0, v4
	v_pack_b32_f16 v11, v4, v5
	v_cvt_u32_f32_e32 v7, v6
	v_cmp_gt_f32_e64 s[0:1], s2, v6
	s_and_b64 s[0:1], vcc, s[0:1]
	v_readfirstlane_b32 s3, v7
	s_mul_hi_u32 s4, s3, 0x24924925
	s_sub_i32 s5, s3, s4
	s_lshr_b32 s5, s5, 1
	s_add_i32 s5, s5, s4
	s_lshr_b32 s4, s5, 2
	s_mul_i32 s4, s4, 7
	s_sub_i32 s3, s3, s4
	s_and_b64 s[0:1], s[0:1], exec
	s_cselect_b32 s3, s3, 3
	s_cmp_eq_u32 s3, 0
	s_cbranch_scc1 .LBB1_3
	v_mov_b32_e32 v4, 0
	global_load_ushort v4, v4, s[8:9] offset:2056
	s_load_dword s4, s[8:9], 0x91c
	s_mov_b32 s5, 0xffff
	s_waitcnt vmcnt(0)
	v_ceil_f16_e32 v4, v4
.LBB1_2:
	v_cvt_f32_f16_e32 v5, v11
	v_cmp_lt_f16_e32 vcc, -1.0, v11
	s_add_i32 s3, s3, -1
	v_cvt_u32_f32_e32 v6, v5
	v_cmp_gt_f32_e64 s[0:1], s2, v5
	s_and_b64 vcc, vcc, s[0:1]
	s_cmp_eq_u32 s3, 0
	v_and_b32_e32 v5, 1, v6
	v_cndmask_b32_e32 v5, 1, v5, vcc
	v_lshlrev_b32_e32 v5, 4, v5
	v_lshrrev_b32_e32 v6, v5, v11
	v_add_f16_e32 v6, v6, v4
	v_pack_b32_f16 v6, v6, v6
	v_lshlrev_b32_e64 v5, v5, s5
	v_xor_b32_e32 v6, v6, v11
	v_and_b32_e32 v5, v6, v5
	v_xor_b32_e32 v5, v5, v11
	s_waitcnt lgkmcnt(0)
	v_pk_mul_f16 v6, s4, v5
	s_nop 0
	v_pk_add_f16 v11, v5, v6
	s_cbranch_scc0 .LBB1_2
.LBB1_3:
	s_waitcnt vmcnt(0)
	v_xor_b32_e32 v2, v3, v2
	v_and_b32_e32 v2, 7, v2
	v_lshrrev_b16_sdwa v14, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_mul_lo_u16_e32 v1, 37, v14
	v_sub_u16_sdwa v2, v14, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_lshrrev_b16_e32 v2, 1, v2
	v_and_b32_e32 v2, 0x7f, v2
	v_add_u16_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
	v_lshrrev_b16_e32 v1, 2, v1
	v_mul_lo_u16_e32 v1, 7, v1
	v_sub_u16_e32 v2, v14, v1
	v_mov_b32_e32 v3, 0
	v_and_b32_e32 v1, 0xff, v2
	v_cmp_ne_u16_sdwa s[2:3], v2, v3 src0_sel:BYTE_0 src1_sel:DWORD
	s_and_saveexec_b64 s[0:1], s[2:3]
	s_cbranch_execz .LBB1_7
	s_mov_b64 s[2:3], 0
.LBB1_5:
	v_or_b32_e32 v2, 0x100, v14
	v_add_u32_e32 v1, -1, v1
	v_ffbl_b32_e32 v2, v2
	v_cmp_eq_u32_e32 vcc, 0, v1
	s_or_b64 s[2:3], vcc, s[2:3]
	v_xor_b32_e32 v14, v2, v14
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB1_5
	s_or_b64 exec, exec, s[2:3]
.LBB1_7:
	s_or_b64 exec, exec, s[0:1]
	v_add_u32_e32 v0, 0xffffff9a, v0
	v_and_b32_e32 v0, 0x3ff, v0
	v_add_u32_e32 v1, 21, v12
	v_lshlrev_b32_e32 v0, 1, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	global_load_ushort v5, v0, s[8:9]
	global_load_ushort v6, v1, s[8:9]
	v_add_u32_e32 v0, 60, v12
	v_mov_b32_e32 v1, 3
	v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[2:3], v0, s[8:9]
	v_lshrrev_b32_e32 v15, 16, v11
	v_cvt_f32_f16_e32 v0, v15
	v_cvt_f32_f16_e64 v4, |v15|
	s_mov_b32 s2, 0x4f000000
	v_xor_b32_e32 v1, -1, v14
	v_cvt_i32_f32_e32 v0, v0
	v_cmp_gt_f32_e32 vcc, s2, v4
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _ZL14function_800_0PKhDv4_ti@rel32@lo+4
	s_addc_u32 s1, s1, _ZL14function_800_0PKhDv4_ti@rel32@hi+12
	v_mov_b32_e32 v31, v12
	v_cndmask_b32_e32 v4, 3, v0, vcc
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v0, v6, v5
	v_or_b32_e32 v0, v1, v0
	v_or_b32_e32 v0, 0xffffff00, v0
	v_ffbl_b32_e32 v16, v0
	v_mov_b32_e32 v0, s8
	v_mov_b32_e32 v1, s9
	s_swappc_b64 s[30:31], s[0:1]
	v_mov_b32_e32 v4, 0x3a80
	v_cmp_o_f16_e32 vcc, v11, v11
	v_mov_b32_e32 v13, 0
	v_lshl_add_u64 v[2:3], s[10:11], 0, v[12:13]
	v_cndmask_b32_e32 v5, v4, v11, vcc
	v_cmp_o_f16_e32 vcc, v15, v15
	v_and_b32_e32 v5, 0xffff, v5
	global_store_byte v12, v14, s[10:11]
	v_cndmask_b32_e32 v4, v4, v15, vcc
	v_lshl_or_b32 v6, v4, 16, v5
	v_mad_u64_u32 v[4:5], s[0:1], v12, 3, v[2:3]
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[12:13]
	global_store_dword v[4:5], v6, off offset:80
	global_store_short v[2:3], v16, off offset:400
	v_mad_u64_u32 v[2:3], s[0:1], v12, 6, v[2:3]
	global_store_dwordx2 v[2:3], v[0:1], off offset:560
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_800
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
		.amdhsa_next_free_vgpr 32
		.amdhsa_next_free_sgpr 33
		.amdhsa_accum_offset 32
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
.Lfunc_end1:
	.size	program_800, .Lfunc_end1-program_800
	.set program_800.num_vgpr, max(32, .L_ZL14function_800_0PKhDv4_ti.num_vgpr)
	.set program_800.num_agpr, max(0, .L_ZL14function_800_0PKhDv4_ti.num_agpr)
	.set program_800.numbered_sgpr, max(33, .L_ZL14function_800_0PKhDv4_ti.numbered_sgpr)
	.set program_800.num_named_barrier, max(0, .L_ZL14function_800_0PKhDv4_ti.num_named_barrier)
	.set program_800.private_seg_size, 0+max(.L_ZL14function_800_0PKhDv4_ti.private_seg_size)
	.set program_800.uses_vcc, or(1, .L_ZL14function_800_0PKhDv4_ti.uses_vcc)
	.set program_800.uses_flat_scratch, or(0, .L_ZL14function_800_0PKhDv4_ti.uses_flat_scratch)
	.set program_800.has_dyn_sized_stack, or(0, .L_ZL14function_800_0PKhDv4_ti.has_dyn_sized_stack)
	.set program_800.has_recursion, or(0, .L_ZL14function_800_0PKhDv4_ti.has_recursion)
	.set program_800.has_indirect_call, or(0, .L_ZL14function_800_0PKhDv4_ti.has_indirect_call)
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 32
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 32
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
    .name:           program_800
    .private_segment_fixed_size: 0
    .sgpr_count:     39
    .sgpr_spill_count: 0
    .symbol:         program_800.kd
    .uses_dynamic_stack: false
    .vgpr_count:     32
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
