	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1080
	.globl	program_1080
	.p2align	8
	.type	program_1080,@function
program_1080:
	v_add_u32_e32 v1, 0x74, v0
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v4, 2, v1
	v_add_u32_e32 v1, 43, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v5, 2, v1
	v_add_u32_e32 v1, 8, v0
	v_and_b32_e32 v6, 0x1ff, v1
	v_add_u32_e32 v2, 0x5f, v0
	v_mov_b32_e32 v1, 3
	v_lshlrev_b32_sdwa v7, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	s_waitcnt lgkmcnt(0)
	global_load_dword v10, v4, s[4:5]
	global_load_dword v12, v5, s[4:5]
	global_load_dwordx2 v[2:3], v7, s[4:5]
	v_lshlrev_b32_e32 v4, 2, v6
	v_add_u32_e32 v5, 0x42, v0
	global_load_dword v4, v4, s[4:5]
	v_lshlrev_b32_sdwa v5, v1, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[8:9], v5, s[4:5]
	v_add_u32_e32 v5, 32, v0
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v7, v5, s[4:5]
	s_load_dwordx2 s[0:1], s[4:5], 0x298
	s_load_dwordx2 s[2:3], s[4:5], 0x1a0
	s_mov_b32 s10, 0x2f800000
	s_mov_b32 s11, 0xcf800000
	s_mov_b32 s9, 0x5f000000
	s_mov_b32 s8, 0xfffbfffb
	s_waitcnt lgkmcnt(0)
	s_xor_b64 s[0:1], s[2:3], s[0:1]
	s_flbit_i32_b32 s2, s1
	s_min_u32 s12, s2, 32
	s_lshl_b64 s[0:1], s[0:1], s12
	s_min_u32 s0, s0, 1
	s_or_b32 s0, s1, s0
	v_cvt_f32_u32_e32 v5, s0
	s_sub_i32 s0, 32, s12
	v_mov_b32_e32 v11, 0
	s_mov_b32 s13, 0
	v_ldexp_f32 v5, v5, s0
	v_trunc_f32_e32 v6, v5
	v_mul_f32_e64 v13, |v6|, s10
	v_floor_f32_e32 v13, v13
	v_fma_f32 v14, v13, s11, |v6|
	v_cvt_u32_f32_e32 v14, v14
	v_cvt_u32_f32_e32 v15, v13
	v_ashrrev_i32_e32 v6, 31, v6
	v_mov_b32_e32 v13, v11
	v_xor_b32_e32 v14, v14, v6
	v_xor_b32_e32 v15, v15, v6
	v_sub_co_u32_e32 v14, vcc, v14, v6
	s_mov_b64 s[2:3], 0
	s_nop 0
	v_subb_co_u32_e32 v6, vcc, v15, v6, vcc
	v_cmp_gt_f32_e32 vcc, s9, v5
	s_nop 1
	v_cndmask_b32_e32 v15, 0, v6, vcc
	v_cndmask_b32_e32 v14, 3, v14, vcc
	s_waitcnt vmcnt(4)
	v_pk_mul_lo_u16 v6, v12, v10
	s_waitcnt vmcnt(3)
	v_lshl_add_u64 v[16:17], v[14:15], 0, v[2:3]
	v_cmp_gt_i64_e32 vcc, 0, v[2:3]
	v_cmp_lt_i64_e64 s[0:1], v[16:17], v[14:15]
	v_ashrrev_i32_e32 v2, 31, v17
	s_xor_b64 vcc, vcc, s[0:1]
	s_waitcnt vmcnt(2)
	v_and_or_b32 v6, v6, v4, s8
	v_cndmask_b32_e32 v4, v16, v2, vcc
	v_cndmask_b32_e64 v20, v17, -v2, vcc
	s_waitcnt vmcnt(1)
	v_mad_u64_u32 v[2:3], s[0:1], v4, v9, 0
	v_mul_hi_u32 v10, v4, v8
	v_mad_u64_u32 v[14:15], s[0:1], v20, v8, 0
	v_lshl_add_u64 v[16:17], v[10:11], 0, v[2:3]
	v_add_co_u32_e32 v3, vcc, v16, v14
	v_mad_i64_i32 v[18:19], s[0:1], v20, v9, 0
	s_nop 0
	v_addc_co_u32_e32 v12, vcc, v17, v15, vcc
	v_add3_u32 v2, v10, v2, v14
	s_nop 0
	v_addc_co_u32_e32 v19, vcc, 0, v19, vcc
	v_lshl_add_u64 v[12:13], v[12:13], 0, v[18:19]
	v_sub_co_u32_e32 v3, vcc, v12, v8
	v_ashrrev_i32_e32 v2, 31, v2
	s_nop 0
	v_subbrev_co_u32_e32 v8, vcc, 0, v13, vcc
	v_cmp_gt_i32_e32 vcc, 0, v20
	s_mov_b32 s0, 0x24924925
	s_nop 0
	v_cndmask_b32_e32 v3, v12, v3, vcc
	v_cndmask_b32_e32 v8, v13, v8, vcc
	v_sub_co_u32_e32 v4, vcc, v3, v4
	s_nop 1
	v_subbrev_co_u32_e32 v11, vcc, 0, v8, vcc
	v_cmp_gt_i32_e32 vcc, 0, v9
	s_nop 1
	v_cndmask_b32_e32 v9, v8, v11, vcc
	v_cndmask_b32_e32 v8, v3, v4, vcc
	v_mov_b32_e32 v3, v2
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v4, v7, s0
	v_cmp_ne_u64_e32 vcc, v[8:9], v[2:3]
	v_sub_u32_e32 v8, v7, v4
	v_lshrrev_b32_e32 v8, 1, v8
	v_add_u32_e32 v4, v8, v4
	v_lshrrev_b32_e32 v4, 2, v4
	v_mul_lo_u32 v4, v4, 7
	v_cndmask_b32_e64 v2, 0, 1, vcc
	v_sub_u32_e32 v7, v7, v4
	v_mov_b32_e32 v3, s13
	v_xor_b32_e32 v2, 31, v2
	v_cmp_ne_u32_e32 vcc, 0, v7
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
	v_add_u32_e32 v4, 50, v0
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	v_add_u32_e32 v8, 36, v0
	v_lshlrev_b32_sdwa v1, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dword v10, v4, s[4:5]
	global_load_dwordx2 v[8:9], v1, s[4:5]
	s_mov_b32 s8, 0x5040100
	s_mov_b32 s9, 0xffff
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v10, 1, v10
	s_waitcnt vmcnt(0)
	v_not_b32_e32 v1, v9
	v_not_b32_e32 v4, v8
	v_lshlrev_b32_e32 v8, 4, v10
.LBB0_2:
	v_lshrrev_b16_e32 v12, 1, v2
	v_xor_b32_e32 v13, -1, v2
	v_lshlrev_b16_e64 v14, v2, 13
	v_or_b32_e32 v11, v3, v1
	v_or_b32_e32 v10, v2, v4
	v_lshrrev_b16_e32 v12, v13, v12
	v_lshrrev_b32_e32 v9, v8, v6
	v_lshl_add_u64 v[2:3], v[10:11], 0, v[2:3]
	v_or_b32_e32 v10, v14, v12
	v_add_u32_e32 v7, -1, v7
	v_xor_b32_e32 v9, v9, v10
	v_lshlrev_b32_e64 v15, v8, s9
	v_cmp_eq_u32_e32 vcc, 0, v7
	v_perm_b32 v9, v9, v9, s8
	s_or_b64 s[2:3], vcc, s[2:3]
	v_bfi_b32 v6, v15, v9, v6
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[2:3]
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_mov_b32_e32 v1, 3
	v_and_b32_sdwa v4, v6, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
	v_cmp_lt_i16_e32 vcc, 1, v4
	s_mov_b64 s[0:1], 0
	s_mov_b64 s[2:3], 0
	s_and_saveexec_b64 s[8:9], vcc
	s_xor_b64 s[8:9], exec, s[8:9]
	s_cbranch_execz .LBB0_8
	v_cmp_eq_u16_e32 vcc, 2, v4
	s_mov_b64 s[2:3], -1
	s_and_saveexec_b64 s[10:11], vcc
	v_lshlrev_b16_e32 v1, 1, v2
	v_sub_u16_e32 v1, 0, v1
	s_mov_b32 s2, 0x5040100
	v_perm_b32 v1, v1, v1, s2
	s_xor_b64 s[2:3], exec, -1
	s_or_b64 exec, exec, s[10:11]
	s_and_b64 s[2:3], s[2:3], exec
.LBB0_8:
	s_andn2_saveexec_b64 s[8:9], s[8:9]
	v_cmp_ne_u16_e32 vcc, 0, v4
	s_andn2_b64 s[2:3], s[2:3], exec
	s_and_b64 s[10:11], vcc, exec
	s_mov_b64 s[0:1], exec
	s_or_b64 s[2:3], s[2:3], s[10:11]
	s_or_b64 exec, exec, s[8:9]
	v_mov_b32_e32 v4, v5
	s_and_saveexec_b64 s[8:9], s[2:3]
	s_xor_b64 s[2:3], exec, s[8:9]
	s_mov_b32 s8, 0x4f800000
	v_trunc_f32_e64 v1, |v5|
	v_mov_b32_e32 v4, 0x40400000
	v_cmp_gt_f32_e32 vcc, s8, v5
	s_andn2_b64 s[0:1], s[0:1], exec
	s_nop 0
	v_cndmask_b32_e32 v1, v4, v1, vcc
	v_add_f32_e32 v4, v1, v5
	v_mov_b32_e32 v1, v6
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_14
	s_load_dword s0, s[4:5], 0x1968
	s_load_dword s1, s[4:5], 0x18e8
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s0
	v_mul_f32_e32 v1, s1, v1
	v_sub_f32_e32 v4, v5, v1
	v_mov_b32_e32 v1, v6
.LBB0_14:
	s_or_b64 exec, exec, s[2:3]
	v_lshlrev_b32_e32 v6, 2, v0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v0, 0x3f500000
	v_cmp_o_f32_e32 vcc, v4, v4
	v_lshl_add_u64 v[8:9], s[6:7], 0, v[6:7]
	global_store_dword v6, v1, s[6:7]
	v_cndmask_b32_e32 v0, v0, v4, vcc
	global_store_dword v6, v0, s[6:7] offset:320
	v_lshl_add_u64 v[0:1], v[8:9], 0, v[6:7]
	global_store_dwordx2 v[0:1], v[2:3], off offset:640
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1080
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
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 14
		.amdhsa_accum_offset 24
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
	.size	program_1080, .Lfunc_end0-program_1080
	.set program_1080.num_vgpr, 21
	.set program_1080.num_agpr, 0
	.set program_1080.numbered_sgpr, 14
	.set program_1080.num_named_barrier, 0
	.set program_1080.private_seg_size, 0
	.set program_1080.uses_vcc, 1
	.set program_1080.uses_flat_scratch, 0
	.set program_1080.has_dyn_sized_stack, 0
	.set program_1080.has_recursion, 0
	.set program_1080.has_indirect_call, 0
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
    .name:           program_1080
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         program_1080.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
