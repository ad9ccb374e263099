	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_760
	.globl	program_760
	.p2align	8
	.type	program_760,@function
program_760:
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_add_u32_e32 v1, 27, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_mad_u32_u24 v2, v0, 3, 24
	v_lshlrev_b32_e32 v1, 1, v1
	v_and_b32_e32 v2, 0x3ff, v2
	v_lshlrev_b32_e32 v2, 1, v2
	s_waitcnt lgkmcnt(0)
	global_load_ushort v3, v1, s[8:9] offset:2048
	global_load_ushort v7, v2, s[8:9] offset:2048
	s_load_dwordx4 s[12:15], s[8:9], 0x1930
	v_mov_b32_e32 v1, 0xf800000
	v_mov_b32_e32 v2, 0x4f800000
	v_add_u32_e32 v4, 0x55, v0
	v_and_b32_e32 v8, 0x1ff, v4
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e64 v4, |s15|, v2
	v_mov_b32_e32 v5, s15
	v_cmp_lt_f32_e64 vcc, |s15|, v1
	v_mul_f32_e64 v9, |s14|, v2
	v_mov_b32_e32 v10, s14
	v_cndmask_b32_e64 v4, |v5|, v4, vcc
	v_cmp_lt_f32_e64 s[0:1], |s14|, v1
	v_mul_f32_e64 v11, |s13|, v2
	v_mov_b32_e32 v12, s13
	v_cndmask_b32_e64 v5, |v10|, v9, s[0:1]
	v_cmp_lt_f32_e64 s[2:3], |s13|, v1
	v_cmp_lt_f32_e64 s[4:5], |s12|, v1
	v_sqrt_f32_e32 v1, v4
	v_mul_f32_e64 v2, |s12|, v2
	v_mov_b32_e32 v13, s12
	v_cndmask_b32_e64 v9, |v12|, v11, s[2:3]
	v_sqrt_f32_e32 v10, v5
	v_cndmask_b32_e64 v2, |v13|, v2, s[4:5]
	v_sqrt_f32_e32 v11, v9
	v_sqrt_f32_e32 v12, v2
	v_add_u32_e32 v13, -1, v1
	v_add_u32_e32 v15, -1, v10
	v_fma_f32 v21, -v13, v1, v4
	v_add_u32_e32 v14, 1, v1
	v_add_u32_e32 v17, -1, v11
	v_fma_f32 v23, -v15, v10, v5
	v_cmp_ge_f32_e64 s[6:7], 0, v21
	v_add_u32_e32 v16, 1, v10
	v_add_u32_e32 v19, -1, v12
	v_fma_f32 v22, -v14, v1, v4
	v_fma_f32 v25, -v17, v11, v9
	v_cndmask_b32_e64 v1, v1, v13, s[6:7]
	v_cmp_ge_f32_e64 s[6:7], 0, v23
	v_add_u32_e32 v18, 1, v11
	v_fma_f32 v24, -v16, v10, v5
	v_fma_f32 v27, -v19, v12, v2
	v_cndmask_b32_e64 v10, v10, v15, s[6:7]
	v_cmp_ge_f32_e64 s[6:7], 0, v25
	v_add_u32_e32 v20, 1, v12
	v_fma_f32 v26, -v18, v11, v9
	v_cndmask_b32_e64 v11, v11, v17, s[6:7]
	v_cmp_ge_f32_e64 s[6:7], 0, v27
	v_fma_f32 v28, -v20, v12, v2
	v_cndmask_b32_e64 v12, v12, v19, s[6:7]
	v_cmp_lt_f32_e64 s[6:7], 0, v22
	v_cndmask_b32_e64 v1, v1, v14, s[6:7]
	v_cmp_lt_f32_e64 s[6:7], 0, v24
	v_mov_b32_e32 v6, 0x260
	v_cndmask_b32_e64 v10, v10, v16, s[6:7]
	v_cmp_lt_f32_e64 s[6:7], 0, v26
	v_mul_f32_e32 v13, 0x37800000, v1
	v_cndmask_b32_e64 v11, v11, v18, s[6:7]
	v_cmp_lt_f32_e64 s[6:7], 0, v28
	v_mul_f32_e32 v14, 0x37800000, v10
	v_cndmask_b32_e32 v1, v1, v13, vcc
	v_cmp_class_f32_e32 vcc, v4, v6
	v_cndmask_b32_e64 v12, v12, v20, s[6:7]
	v_mul_f32_e32 v15, 0x37800000, v11
	v_cndmask_b32_e64 v10, v10, v14, s[0:1]
	v_cndmask_b32_e32 v1, v1, v4, vcc
	v_cmp_class_f32_e32 vcc, v5, v6
	v_mul_f32_e32 v16, 0x37800000, v12
	v_cndmask_b32_e64 v11, v11, v15, s[2:3]
	v_cndmask_b32_e32 v4, v10, v5, vcc
	v_cmp_class_f32_e32 vcc, v9, v6
	v_cndmask_b32_e64 v12, v12, v16, s[4:5]
	v_cndmask_b32_e32 v5, v11, v9, vcc
	v_cmp_class_f32_e32 vcc, v2, v6
	v_cndmask_b32_e32 v6, v12, v2, vcc
	v_cvt_f16_f32_e32 v2, v5
	v_mov_b32_e32 v9, 0x3a80
	s_mov_b32 s0, 0x7fff7fff
	s_mov_b32 s6, 0x2f800000
	v_cmp_o_f16_e32 vcc, v2, v2
	s_waitcnt vmcnt(0)
	v_sub_f16_e32 v7, v3, v7
	v_cndmask_b32_e32 v2, v9, v2, vcc
	v_pack_b32_f16 v3, v7, v7
	v_pack_b32_f16 v2, v2, v2
	v_bfi_b32 v9, s0, v3, v2
	v_trunc_f32_e32 v2, v6
	v_mul_f32_e64 v3, |v2|, s6
	v_floor_f32_e32 v3, v3
	s_mov_b32 s7, 0xcf800000
	v_fma_f32 v11, v3, s7, |v2|
	v_cvt_u32_f32_e32 v3, v3
	v_cvt_u32_f32_e32 v11, v11
	v_readfirstlane_b32 s4, v2
	v_trunc_f32_e32 v2, v5
	v_readfirstlane_b32 s3, v3
	s_ashr_i32 s4, s4, 31
	v_mul_f32_e64 v3, |v2|, s6
	v_readfirstlane_b32 s2, v11
	s_mov_b32 s5, s4
	v_floor_f32_e32 v3, v3
	s_xor_b64 s[2:3], s[2:3], s[4:5]
	v_fma_f32 v11, v3, s7, |v2|
	s_mov_b32 s16, 0x5f000000
	s_sub_u32 s2, s2, s4
	v_cvt_u32_f32_e32 v11, v11
	v_cvt_u32_f32_e32 v3, v3
	v_cmp_lt_f32_e64 s[0:1], |v6|, s16
	s_subb_u32 s3, s3, s4
	s_and_b64 s[0:1], s[0:1], exec
	v_readfirstlane_b32 s6, v2
	s_cselect_b32 s1, s3, 0
	s_cselect_b32 s0, s2, 3
	s_ashr_i32 s6, s6, 31
	v_readfirstlane_b32 s4, v11
	v_readfirstlane_b32 s5, v3
	s_mov_b32 s7, s6
	s_xor_b64 s[4:5], s[4:5], s[6:7]
	s_sub_u32 s4, s4, s6
	v_cmp_lt_f32_e64 s[2:3], |v5|, s16
	s_subb_u32 s5, s5, s6
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s3, s5, 0
	s_cselect_b32 s2, s4, 3
	s_xor_b64 s[2:3], s[0:1], s[2:3]
	v_mov_b32_e32 v2, 0x6f2cca28
	v_mov_b32_e32 v3, 0x79a5b401
	v_cmp_gt_i64_e32 vcc, s[2:3], v[2:3]
	v_pk_mov_b32 v[2:3], s[2:3], s[2:3] op_sel:[0,1]
	s_and_b64 s[4:5], vcc, exec
	v_cmp_gt_i64_e32 vcc, s[0:1], v[2:3]
	s_cselect_b32 s7, s3, 0x79a5b401
	s_cselect_b32 s6, s2, 0x6f2cca28
	s_and_b64 s[4:5], vcc, exec
	s_cselect_b32 s4, s0, s2
	s_mul_hi_u32 s0, s6, 0x24924925
	s_cselect_b32 s5, s1, s3
	s_sub_i32 s1, s6, s0
	s_lshr_b32 s1, s1, 1
	v_cvt_f16_f32_e32 v10, v6
	s_add_i32 s1, s1, s0
	s_lshr_b32 s0, s1, 2
	s_mul_i32 s0, s0, 7
	s_sub_i32 s16, s6, s0
	v_lshlrev_b32_e32 v8, 2, v8
	s_cmp_eq_u32 s16, 0
	v_pk_add_f16 v9, v10, v9 op_sel_hi:[0,1]
	s_cbranch_scc1 .LBB0_3
	s_load_dwordx4 s[0:3], s[8:9], 0x6d0
	v_cvt_f32_f16_e32 v2, v9
.LBB0_2:
	s_waitcnt lgkmcnt(0)
	s_bfe_u32 s0, s16, 0x60002
	v_ldexp_f32 v3, v2, s0
	s_add_u32 s6, s4, s6
	v_cvt_f16_f32_e32 v3, v3
	s_addc_u32 s7, s5, s7
	s_add_u32 s4, s2, s4
	s_addc_u32 s5, s3, s5
	s_add_i32 s16, s16, -1
	s_cmp_eq_u32 s16, 0
	v_mul_f16_e32 v7, v7, v3
	s_cbranch_scc0 .LBB0_2
.LBB0_3:
	global_load_dwordx2 v[2:3], v0, s[8:9]
	global_load_dword v10, v8, s[8:9]
	s_mov_b64 s[0:1], 0xff
	v_cmp_lt_f32_e32 vcc, -1.0, v6
	s_waitcnt vmcnt(1)
	v_xor_b32_e32 v12, 0x3030303, v3
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 7, v10
	v_lshlrev_b32_e32 v8, 3, v8
	v_lshlrev_b64 v[10:11], v8, s[0:1]
	v_and_b32_e32 v8, v12, v11
	v_xor_b32_e32 v3, v8, v3
	v_cvt_u32_f32_e32 v8, v6
	s_mov_b32 s0, 0x4f800000
	v_cmp_gt_f32_e64 s[0:1], s0, v6
	v_xor_b32_e32 v13, 0x3030303, v2
	v_and_b32_e32 v8, 7, v8
	s_and_b64 vcc, vcc, s[0:1]
	v_and_b32_e32 v10, v13, v10
	v_cndmask_b32_e32 v8, 3, v8, vcc
	v_xor_b32_e32 v2, v10, v2
	v_lshlrev_b32_e32 v8, 3, v8
	v_lshrrev_b64 v[2:3], v8, v[2:3]
	v_mov_b32_e32 v3, 0x3a80
	v_cmp_o_f16_e32 vcc, v7, v7
	v_lshlrev_b32_e32 v8, 1, v0
	v_cndmask_b32_e32 v7, v3, v7, vcc
	v_mov_b32_e32 v10, s11
	v_add_co_u32_e32 v14, vcc, s10, v8
	v_addc_co_u32_e32 v15, vcc, 0, v10, vcc
	global_store_short v8, v7, s[10:11]
	v_mov_b32_e32 v7, 0x3f500000
	v_cmp_o_f32_e64 vcc, s15, s15
	v_cndmask_b32_e32 v13, v7, v1, vcc
	v_cmp_o_f32_e64 vcc, s14, s14
	v_cndmask_b32_e32 v12, v7, v4, vcc
	v_cmp_o_f32_e64 vcc, s13, s13
	v_cndmask_b32_e32 v11, v7, v5, vcc
	v_cmp_o_f32_e64 vcc, s12, s12
	v_cndmask_b32_e32 v10, v7, v6, vcc
	v_lshrrev_b32_e32 v1, 16, v9
	v_cmp_o_f16_e32 vcc, v9, v9
	v_mad_u64_u32 v[4:5], s[0:1], v0, 14, v[14:15]
	v_cndmask_b32_e32 v6, v3, v9, vcc
	v_cmp_o_f16_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, v3, v1, vcc
	s_mov_b32 s0, 0x5040100
	v_perm_b32 v1, v1, v6, s0
	v_mul_i32_i24_e32 v6, -12, v0
	v_mul_hi_i32_i24_e32 v3, -12, v0
	v_add_co_u32_e32 v6, vcc, v4, v6
	v_addc_co_u32_e32 v7, vcc, v5, v3, vcc
	v_sub_co_u32_e32 v0, vcc, 0, v0
	global_store_dwordx4 v[4:5], v[10:13], off offset:160
	global_store_dword v[6:7], v1, off offset:1440
	v_pk_mov_b32 v[8:9], s[6:7], s[6:7] op_sel:[0,1]
	v_subb_co_u32_e64 v1, s[0:1], 0, 0, vcc
	v_add_co_u32_e32 v0, vcc, v14, v0
	v_pk_mov_b32 v[6:7], s[4:5], s[4:5] op_sel:[0,1]
	v_addc_co_u32_e32 v1, vcc, v15, v1, vcc
	global_store_dwordx4 v[4:5], v[6:9], off offset:1760
	global_store_byte v[0:1], v2, off offset:3040
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_760
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 29
		.amdhsa_next_free_sgpr 17
		.amdhsa_accum_offset 32
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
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
	.size	program_760, .Lfunc_end0-program_760
	.set program_760.num_vgpr, 29
	.set program_760.num_agpr, 0
	.set program_760.numbered_sgpr, 17
	.set program_760.num_named_barrier, 0
	.set program_760.private_seg_size, 0
	.set program_760.uses_vcc, 1
	.set program_760.uses_flat_scratch, 0
	.set program_760.has_dyn_sized_stack, 0
	.set program_760.has_recursion, 0
	.set program_760.has_indirect_call, 0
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
    .name:           program_760
    .private_segment_fixed_size: 0
    .sgpr_count:     21
    .sgpr_spill_count: 0
    .symbol:         program_760.kd
    .uses_dynamic_stack: false
    .vgpr_count:     29
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
