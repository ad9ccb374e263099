	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1040
	.globl	program_1040
	.p2align	8
	.type	program_1040,@function
program_1040:
	s_load_dwordx2 s[8:9], s[4:5], 0x0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0x1000
	s_mov_b32 s6, 0x5f800000
	s_waitcnt lgkmcnt(0)
	global_load_ushort v3, v1, s[8:9] offset:2134
	global_load_ushort v4, v1, s[8:9] offset:2262
	global_load_ushort v5, v2, s[8:9] offset:104
	global_load_ushort v6, v1, s[8:9] offset:2158
	s_waitcnt vmcnt(2)
	v_mul_f16_e32 v1, v3, v4
	s_waitcnt vmcnt(1)
	v_lshlrev_b32_e32 v2, 16, v5
	s_waitcnt vmcnt(0)
	v_add_f16_e32 v12, v1, v6
	v_xor_b32_e32 v9, 0x8000, v12
	v_cmp_lt_f32_e32 vcc, -1.0, v2
	v_cmp_gt_f32_e64 s[2:3], s6, v2
	v_trunc_f32_e32 v2, v2
	v_cvt_f32_f16_e32 v4, v9
	v_mul_f32_e32 v3, 0x2f800000, v2
	v_cvt_f32_f16_e64 v1, -v12
	v_floor_f32_e32 v3, v3
	v_fmac_f32_e32 v2, 0xcf800000, v3
	v_cvt_u32_f32_e32 v6, v2
	v_cvt_u32_f32_e32 v2, v4
	v_cmp_gt_f16_e64 s[0:1], 1.0, v12
	v_cmp_gt_f32_e64 s[6:7], s6, v1
	v_cvt_u32_f32_e32 v3, v3
	s_and_b64 s[6:7], s[0:1], s[6:7]
	s_and_b64 s[6:7], s[6:7], exec
	v_readfirstlane_b32 s11, v2
	s_cselect_b32 s7, 0, 0
	s_cselect_b32 s11, s11, 3
	s_and_b64 s[2:3], vcc, s[2:3]
	v_readfirstlane_b32 s10, v6
	s_and_b64 s[2:3], s[2:3], exec
	v_readfirstlane_b32 s6, v3
	s_cselect_b32 s2, s10, 3
	s_cselect_b32 s3, s6, 0
	s_sub_u32 s6, s11, s2
	s_subb_u32 s7, s7, s3
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], s[2:3], exec
	s_cselect_b32 s3, 0, s7
	s_cselect_b32 s2, 0, s6
	v_cvt_f64_u32_e32 v[6:7], s3
	v_ldexp_f64 v[6:7], v[6:7], 32
	v_cvt_f64_u32_e32 v[10:11], s2
	v_cvt_f64_f32_e32 v[4:5], v4
	v_add_f64 v[6:7], v[6:7], v[10:11]
	v_cmp_nlt_f64_e64 s[6:7], v[4:5], v[6:7]
	s_and_b64 vcc, exec, s[6:7]
	s_cbranch_vccnz .LBB0_2
	v_mov_b32_e32 v3, 0x6c
	v_mad_u32_u24 v3, v0, 3, v3
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v3, 2, v3
	global_load_dword v3, v3, s[8:9]
	s_mov_b32 s10, 0x4f800000
	v_cmp_gt_f32_e32 vcc, s10, v1
	s_and_b64 vcc, s[0:1], vcc
	v_cndmask_b32_e32 v1, 3, v2, vcc
	s_andn2_b64 s[0:1], s[6:7], exec
	s_waitcnt vmcnt(0)
	v_cmp_le_u32_e32 vcc, v3, v1
	s_and_b64 s[6:7], vcc, exec
	s_or_b64 s[6:7], s[0:1], s[6:7]
.LBB0_2:
	s_load_dwordx2 s[10:11], s[4:5], 0x8
	v_pk_mov_b32 v[10:11], s[2:3], s[2:3] op_sel:[0,1]
	s_and_saveexec_b64 s[0:1], s[6:7]
	s_cbranch_execz .LBB0_4
	s_add_u32 s4, s2, 1
	s_addc_u32 s5, s3, 0
	v_cmp_gt_u64_e64 s[4:5], s[4:5], 1
	s_and_b64 s[4:5], s[4:5], exec
	s_cselect_b32 s6, s3, 0
	s_cselect_b32 s7, s2, 7
	v_cvt_f32_u32_e32 v1, s7
	v_cvt_f32_u32_e32 v2, s6
	s_sub_u32 s4, 0, s7
	s_subb_u32 s5, 0, s6
	v_madmk_f32 v1, v2, 0x4f800000, v1
	v_rcp_f32_e32 v1, v1
	v_mul_f32_e32 v1, 0x5f7ffffc, v1
	v_mul_f32_e32 v2, 0x2f800000, v1
	v_trunc_f32_e32 v2, v2
	v_madmk_f32 v1, v2, 0xcf800000, v1
	v_cvt_u32_f32_e32 v3, v2
	v_cvt_u32_f32_e32 v1, v1
	v_readfirstlane_b32 s12, v3
	v_readfirstlane_b32 s14, v1
	s_mul_i32 s13, s4, s12
	s_mul_hi_u32 s15, s4, s14
	s_mul_i32 s16, s5, s14
	s_add_i32 s13, s15, s13
	s_add_i32 s13, s13, s16
	s_mul_i32 s17, s4, s14
	s_mul_i32 s16, s14, s13
	s_mul_hi_u32 s18, s14, s17
	s_mul_hi_u32 s15, s14, s13
	s_add_u32 s16, s18, s16
	s_addc_u32 s15, 0, s15
	s_mul_hi_u32 s19, s12, s17
	s_mul_i32 s17, s12, s17
	s_add_u32 s16, s16, s17
	s_mul_hi_u32 s18, s12, s13
	s_addc_u32 s15, s15, s19
	s_addc_u32 s16, s18, 0
	s_mul_i32 s13, s12, s13
	s_add_u32 s13, s15, s13
	s_addc_u32 s15, 0, s16
	s_add_u32 s13, s14, s13
	s_addc_u32 s12, s12, s15
	s_mul_i32 s14, s4, s12
	s_mul_hi_u32 s15, s4, s13
	s_add_i32 s14, s15, s14
	s_mul_i32 s5, s5, s13
	s_add_i32 s14, s14, s5
	s_mul_i32 s4, s4, s13
	s_mul_hi_u32 s15, s12, s4
	s_mul_i32 s16, s12, s4
	s_mul_i32 s18, s13, s14
	s_mul_hi_u32 s4, s13, s4
	s_mul_hi_u32 s17, s13, s14
	s_add_u32 s4, s4, s18
	s_addc_u32 s17, 0, s17
	s_add_u32 s4, s4, s16
	s_mul_hi_u32 s5, s12, s14
	s_addc_u32 s4, s17, s15
	s_addc_u32 s5, s5, 0
	s_mul_i32 s14, s12, s14
	s_add_u32 s4, s4, s14
	s_addc_u32 s5, 0, s5
	s_add_u32 s4, s13, s4
	s_addc_u32 s5, s12, s5
	s_mul_i32 s13, s2, s5
	s_mul_hi_u32 s14, s2, s4
	s_mul_hi_u32 s12, s2, s5
	s_add_u32 s13, s14, s13
	s_addc_u32 s12, 0, s12
	s_mul_hi_u32 s15, s3, s4
	s_mul_i32 s4, s3, s4
	s_add_u32 s4, s13, s4
	s_mul_hi_u32 s14, s3, s5
	s_addc_u32 s4, s12, s15
	s_addc_u32 s12, s14, 0
	s_mul_i32 s5, s3, s5
	s_add_u32 s13, s4, s5
	s_addc_u32 s12, 0, s12
	s_mul_i32 s4, s7, s12
	s_mul_hi_u32 s5, s7, s13
	s_add_i32 s4, s5, s4
	s_mul_i32 s5, s6, s13
	s_add_i32 s14, s4, s5
	s_sub_i32 s15, s3, s14
	s_mul_i32 s4, s7, s13
	s_sub_u32 s16, s2, s4
	s_cselect_b64 s[4:5], -1, 0
	s_subb_u32 s15, s15, s6
	s_sub_u32 s17, s16, s7
	s_subb_u32 s15, s15, 0
	s_cmp_ge_u32 s15, s6
	s_cselect_b32 s18, -1, 0
	s_cmp_ge_u32 s17, s7
	s_cselect_b32 s17, -1, 0
	s_cmp_eq_u32 s15, s6
	s_cselect_b32 s15, s17, s18
	s_add_u32 s17, s13, 1
	s_addc_u32 s18, s12, 0
	s_add_u32 s19, s13, 2
	s_addc_u32 s20, s12, 0
	s_cmp_lg_u32 s15, 0
	s_cselect_b32 s15, s19, s17
	s_cselect_b32 s17, s20, s18
	s_cmp_lg_u64 s[4:5], 0
	s_subb_u32 s4, s3, s14
	s_cmp_ge_u32 s4, s6
	s_cselect_b32 s5, -1, 0
	s_cmp_ge_u32 s16, s7
	s_cselect_b32 s7, -1, 0
	s_cmp_eq_u32 s4, s6
	s_cselect_b32 s4, s7, s5
	s_cmp_lg_u32 s4, 0
	s_cselect_b32 s5, s17, s12
	s_cselect_b32 s4, s15, s13
	s_xor_b64 s[2:3], s[4:5], s[2:3]
	v_pk_mov_b32 v[10:11], s[2:3], s[2:3] op_sel:[0,1]
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_ffbh_u32_e32 v1, v11
	v_min_u32_e32 v1, 32, v1
	v_lshlrev_b64 v[2:3], v1, v[10:11]
	v_min_u32_e32 v2, 1, v2
	v_or_b32_e32 v2, v3, v2
	v_cvt_f32_u32_e32 v2, v2
	v_sub_u32_e32 v1, 32, v1
	s_movk_i32 s0, 0x7fff
	s_mov_b32 s12, 0
	v_ldexp_f32 v1, v2, v1
	v_bfe_u32 v2, v1, 16, 1
	v_or_b32_e32 v3, 0x400000, v1
	v_add3_u32 v2, v2, v1, s0
	v_cmp_u_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, v2, v3, vcc
	v_and_b32_e32 v6, 0xffff0000, v1
	v_mov_b32_e32 v5, v6
	v_mov_b32_e32 v8, v6
	v_mov_b32_e32 v7, v6
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	s_mov_b32 s13, 0x4f800000
.LBB0_5:
	s_cmp_eq_u32 s12, 1
	s_cselect_b64 vcc, -1, 0
	s_cmp_eq_u32 s12, 2
	v_cndmask_b32_e32 v13, v6, v5, vcc
	s_cselect_b64 s[0:1], -1, 0
	s_cmp_eq_u32 s12, 3
	v_cndmask_b32_e64 v13, v13, v8, s[0:1]
	s_cselect_b64 s[2:3], -1, 0
	v_cndmask_b32_e64 v13, v13, v7, s[2:3]
	v_cvt_u32_f32_e32 v14, v13
	v_cmp_lt_f32_e64 s[4:5], -1.0, v13
	v_cmp_gt_f32_e64 s[6:7], s13, v13
	s_and_b64 s[4:5], s[4:5], s[6:7]
	s_cmp_eq_u32 s12, 0
	v_cndmask_b32_e64 v13, 3, v14, s[4:5]
	s_cselect_b64 s[4:5], -1, 0
	s_add_i32 s12, s12, 1
	v_cndmask_b32_e64 v3, v3, v13, s[2:3]
	v_cndmask_b32_e64 v4, v4, v13, s[0:1]
	v_cndmask_b32_e32 v1, v1, v13, vcc
	s_cmp_lg_u32 s12, 4
	v_cndmask_b32_e64 v2, v2, v13, s[4:5]
	s_cbranch_scc1 .LBB0_5
	v_add_u32_e32 v5, 0x5e, v0
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v5, v5, s[8:9]
	v_cvt_f32_u32_e32 v4, v4
	v_cvt_f32_u32_e32 v3, v3
	v_cvt_f32_u32_e32 v2, v2
	v_cvt_f32_u32_e32 v1, v1
	s_movk_i32 s0, 0x7fff
	v_bfe_u32 v8, v4, 16, 1
	v_or_b32_e32 v13, 0x400000, v4
	v_bfe_u32 v14, v3, 16, 1
	v_add3_u32 v8, v8, v4, s0
	v_cmp_u_f32_e32 vcc, v4, v4
	v_or_b32_e32 v15, 0x400000, v3
	v_bfe_u32 v16, v2, 16, 1
	v_add3_u32 v14, v14, v3, s0
	v_cndmask_b32_e32 v4, v8, v13, vcc
	v_cmp_u_f32_e32 vcc, v3, v3
	v_or_b32_e32 v17, 0x400000, v2
	v_bfe_u32 v18, v1, 16, 1
	v_add3_u32 v16, v16, v2, s0
	v_cndmask_b32_e32 v3, v14, v15, vcc
	v_cmp_u_f32_e32 vcc, v2, v2
	v_or_b32_e32 v19, 0x400000, v1
	v_add3_u32 v18, v18, v1, s0
	v_cndmask_b32_e32 v2, v16, v17, vcc
	v_cmp_u_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, v18, v19, vcc
	v_and_b32_e32 v8, 0xffff0000, v2
	v_and_b32_e32 v13, 0xffff0000, v1
	v_cvt_i32_f32_e32 v14, v8
	v_cvt_i32_f32_e32 v15, v13
	s_mov_b32 s1, 0x7060302
	s_mov_b32 s2, 0x4f000000
	v_mov_b32_e32 v6, 0xdcc6b7fe
	v_perm_b32 v2, v1, v2, s1
	v_bfe_i32 v1, v14, 0, 16
	v_cmp_gt_f32_e32 vcc, s2, v8
	v_mov_b32_e32 v7, 0xdd26b7fe
	v_perm_b32 v3, v3, v4, s1
	v_lshl_add_u32 v4, v15, 21, v6
	v_cndmask_b32_e32 v1, 3, v1, vcc
	v_cmp_gt_f32_e32 vcc, s2, v13
	v_cndmask_b32_e32 v4, v7, v4, vcc
	s_waitcnt vmcnt(0)
	v_mul_i32_i24_sdwa v1, sext(v5), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_cmp_ge_i32_e32 vcc, v1, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_xor_b64 s[0:1], exec, s[0:1]
	v_mul_f16_e32 v9, v12, v12
	s_andn2_saveexec_b64 s[0:1], s[0:1]
	v_bfe_i32 v1, v10, 0, 16
	v_ashrrev_i32_e32 v4, 31, v1
	v_add_co_u32_e32 v10, vcc, v1, v10
	v_addc_co_u32_e32 v11, vcc, v4, v11, vcc
	s_or_b64 exec, exec, s[0:1]
	v_mov_b32_e32 v1, 0x3a80
	v_cmp_o_f16_e32 vcc, v9, v9
	v_lshlrev_b32_e32 v6, 1, v0
	v_cndmask_b32_e32 v1, v1, v9, vcc
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s11
	v_add_co_u32_e32 v4, vcc, s10, v6
	v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
	global_store_short v6, v1, s[10:11]
	v_mad_u64_u32 v[0:1], s[0:1], v0, 6, v[4:5]
	global_store_dwordx2 v[0:1], v[10:11], off offset:160
	global_store_dwordx2 v[0:1], v[2:3], off offset:800
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1040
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
		.amdhsa_next_free_vgpr 20
		.amdhsa_next_free_sgpr 21
		.amdhsa_accum_offset 20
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
	.size	program_1040, .Lfunc_end0-program_1040
	.set program_1040.num_vgpr, 20
	.set program_1040.num_agpr, 0
	.set program_1040.numbered_sgpr, 21
	.set program_1040.num_named_barrier, 0
	.set program_1040.private_seg_size, 0
	.set program_1040.uses_vcc, 1
	.set program_1040.uses_flat_scratch, 0
	.set program_1040.has_dyn_sized_stack, 0
	.set program_1040.has_recursion, 0
	.set program_1040.has_indirect_call, 0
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
    .name:           program_1040
    .private_segment_fixed_size: 0
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         program_1040.kd
    .uses_dynamic_stack: false
    .vgpr_count:     20
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
