	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1320
	.globl	program_1320
	.p2align	8
	.type	program_1320,@function
program_1320:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_add_u32_e32 v1, 0x74, v0
	v_mov_b32_e32 v2, 3
	v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_add_u32_e32 v3, 34, v0
	s_waitcnt lgkmcnt(0)
	s_add_u32 s0, s4, 0x1800
	s_addc_u32 s1, s5, 0
	v_lshlrev_b32_sdwa v3, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[4:5], v1, s[0:1]
	global_load_dwordx2 v[6:7], v3, s[0:1]
	v_mad_u32_u24 v1, v0, 3, 62
	v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[8:9], v1, s[0:1]
	v_mov_b32_e32 v1, 0x6b
	v_mad_u32_u24 v1, v0, 3, v1
	v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[10:11], v1, s[4:5]
	v_add_u32_e32 v1, 0x7f, v0
	v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[12:13], v1, s[4:5]
	v_add_u32_e32 v1, 0x4d, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	global_load_dword v1, v1, s[4:5]
	s_load_dword s0, s[4:5], 0x192c
	s_load_dword s1, s[4:5], 0x1840
	s_load_dword s2, s[4:5], 0x18b4
	s_mov_b32 s10, 0x4f800000
	v_mov_b32_e32 v3, 0
	s_waitcnt lgkmcnt(0)
	v_max_f32_e64 v14, s0, s0
	v_mov_b32_e32 v2, s1
	v_add_f32_e32 v2, s2, v2
	v_max_f32_e32 v2, v2, v14
	v_add_f32_e32 v2, 0, v2
	v_readfirstlane_b32 s12, v2
	s_mov_b64 s[8:9], 0
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[4:5], v[4:5], v[6:7]
	s_waitcnt vmcnt(3)
	v_div_scale_f32 v2, s[0:1], v9, v9, v5
	v_div_scale_f32 v7, s[0:1], v8, v8, v4
	v_rcp_f32_e32 v16, v7
	v_div_scale_f32 v6, vcc, v5, v9, v5
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v10
	v_mul_lo_u32 v15, v12, v11
	v_mad_u64_u32 v[10:11], s[2:3], v12, v10, 0
	v_rcp_f32_e32 v12, v2
	v_add3_u32 v11, v11, v15, v13
	v_fma_f32 v15, -v7, v16, 1.0
	v_div_scale_f32 v14, s[0:1], v4, v8, v4
	v_fma_f32 v13, -v2, v12, 1.0
	v_fmac_f32_e32 v12, v13, v12
	v_fmac_f32_e32 v16, v15, v16
	v_mul_f32_e32 v13, v6, v12
	v_mul_f32_e32 v15, v14, v16
	v_fma_f32 v17, -v2, v13, v6
	v_fma_f32 v18, -v7, v15, v14
	v_fmac_f32_e32 v13, v17, v12
	v_fmac_f32_e32 v15, v18, v16
	v_fma_f32 v2, -v2, v13, v6
	v_fma_f32 v6, -v7, v15, v14
	v_div_fmas_f32 v2, v2, v12, v13
	s_mov_b64 vcc, s[0:1]
	v_div_fmas_f32 v6, v6, v16, v15
	v_div_fixup_f32 v6, v6, v8, v4
	v_cvt_u32_f32_e32 v4, v6
	v_div_fixup_f32 v7, v2, v9, v5
	v_cmp_lt_f32_e32 vcc, -1.0, v6
	v_cmp_gt_f32_e64 s[0:1], s10, v6
	v_ffbh_u32_e32 v2, v4
	v_min_u32_e32 v2, 32, v2
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v2, 30, v2, vcc
	v_bcnt_u32_b32 v9, v2, 0
	v_mad_u64_u32 v[4:5], s[0:1], v10, v9, v[2:3]
	v_mov_b32_e32 v8, v5
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v1, 3, v1
	v_mad_u64_u32 v[8:9], s[0:1], v11, v9, v[8:9]
	v_cmp_lt_i32_e64 s[2:3], 1, v1
	s_mov_b64 s[0:1], 0
	s_and_saveexec_b64 s[10:11], s[2:3]
	s_xor_b64 s[2:3], exec, s[10:11]
	s_cbranch_execz .LBB0_4
	v_cmp_eq_u32_e32 vcc, 2, v1
	s_mov_b64 s[10:11], -1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_3
	s_bfe_u32 s10, s12, 0x10010
	s_add_i32 s10, s10, s12
	s_or_b32 s13, s12, 0x400000
	s_add_i32 s14, s10, 0x7fff
	v_cmp_u_f32_e64 s[10:11], s12, s12
	s_and_b64 s[10:11], s[10:11], exec
	s_cselect_b32 s10, s13, s14
	s_and_b32 s10, s10, 0xffff0000
	v_pk_add_f32 v[10:11], v[6:7], s[10:11] op_sel_hi:[1,0]
	s_xor_b64 s[10:11], exec, -1
.LBB0_3:
	s_or_b64 exec, exec, s[0:1]
	s_and_b64 s[0:1], s[10:11], exec
.LBB0_4:
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_andn2_b64 s[0:1], s[0:1], exec
	s_and_b64 s[10:11], vcc, exec
	s_mov_b64 s[8:9], exec
	s_or_b64 s[0:1], s[0:1], s[10:11]
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v5, v8
	v_mov_b32_e32 v1, s12
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_xor_b64 s[0:1], exec, s[2:3]
	v_fma_f32 v1, s12, 0.5, s12
	v_mul_f32_e32 v1, s12, v1
	s_andn2_b64 s[8:9], s[8:9], exec
	v_pk_mov_b32 v[10:11], v[6:7], v[6:7] op_sel:[0,1]
	s_or_b64 exec, exec, s[0:1]
	s_and_saveexec_b64 s[0:1], s[8:9]
	s_cbranch_execz .LBB0_10
	v_add_u32_e32 v1, 61, v0
	v_mov_b32_e32 v3, 3
	v_lshlrev_b32_sdwa v1, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[10:11], v1, s[4:5]
	s_mov_b32 s2, 0
	v_mov_b32_e32 v5, s2
	v_mov_b32_e32 v1, s12
	s_waitcnt vmcnt(0)
	v_mad_u64_u32 v[14:15], s[2:3], v4, v11, 0
	v_mul_hi_u32 v3, v4, v10
	v_add_co_u32_e32 v9, vcc, v3, v14
	v_mad_u64_u32 v[12:13], s[2:3], v8, v10, 0
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_add3_u32 v3, v3, v14, v12
	v_add_co_u32_e32 v9, vcc, v9, v12
	v_mad_i64_i32 v[16:17], s[2:3], v8, v11, 0
	v_ashrrev_i32_e32 v12, 31, v3
	v_addc_co_u32_e32 v3, vcc, v15, v13, vcc
	v_addc_co_u32_e32 v9, vcc, 0, v17, vcc
	v_add_co_u32_e32 v3, vcc, v3, v16
	v_addc_co_u32_e32 v9, vcc, 0, v9, vcc
	v_sub_co_u32_e32 v10, vcc, v3, v10
	v_subbrev_co_u32_e32 v14, vcc, 0, v9, vcc
	v_cmp_gt_i32_e32 vcc, 0, v8
	v_cndmask_b32_e32 v3, v3, v10, vcc
	v_cndmask_b32_e32 v8, v9, v14, vcc
	v_sub_co_u32_e32 v4, vcc, v3, v4
	v_subbrev_co_u32_e32 v9, vcc, 0, v8, vcc
	v_cmp_gt_i32_e32 vcc, 0, v11
	v_mov_b32_e32 v13, v12
	v_cndmask_b32_e32 v9, v8, v9, vcc
	v_cndmask_b32_e32 v8, v3, v4, vcc
	v_cmp_ne_u64_e32 vcc, v[8:9], v[12:13]
	v_cndmask_b32_e64 v4, 0, 1, vcc
	v_pk_mov_b32 v[10:11], v[6:7], v[6:7] op_sel:[0,1]
.LBB0_10:
	s_or_b64 exec, exec, s[0:1]
	v_mov_b32_e32 v3, 0x3f500000
	v_cmp_o_f32_e32 vcc, v11, v11
	v_cndmask_b32_e32 v7, v3, v11, vcc
	v_cmp_o_f32_e32 vcc, v10, v10
	v_lshlrev_b32_e32 v8, 3, v0
	v_cndmask_b32_e32 v6, v3, v10, vcc
	v_mov_b32_e32 v9, s7
	v_add_co_u32_e32 v10, vcc, s6, v8
	v_addc_co_u32_e32 v9, vcc, 0, v9, vcc
	v_lshlrev_b32_e32 v0, 2, v0
	v_sub_co_u32_e32 v0, vcc, 0, v0
	global_store_dwordx2 v8, v[6:7], s[6:7]
	v_subb_co_u32_e64 v7, s[0:1], 0, 0, vcc
	v_add_co_u32_e32 v6, vcc, v10, v0
	v_addc_co_u32_e32 v7, vcc, v9, v7, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v0, v3, v1, vcc
	global_store_dword v[6:7], v2, off offset:640
	global_store_dwordx2 v8, v[4:5], s[6:7] offset:960
	global_store_dword v[6:7], v0, off offset:1600
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1320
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
		.amdhsa_next_free_vgpr 19
		.amdhsa_next_free_sgpr 15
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
	.size	program_1320, .Lfunc_end0-program_1320
	.set program_1320.num_vgpr, 19
	.set program_1320.num_agpr, 0
	.set program_1320.numbered_sgpr, 15
	.set program_1320.num_named_barrier, 0
	.set program_1320.private_seg_size, 0
	.set program_1320.uses_vcc, 1
	.set program_1320.uses_flat_scratch, 0
	.set program_1320.has_dyn_sized_stack, 0
	.set program_1320.has_recursion, 0
	.set program_1320.has_indirect_call, 0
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
    .name:           program_1320
    .private_segment_fixed_size: 0
    .sgpr_count:     19
    .sgpr_spill_count: 0
    .symbol:         program_1320.kd
    .uses_dynamic_stack: false
    .vgpr_count:     19
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
