	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	program_40
	.globl	program_40
	.p2align	8
	.type	program_40,@function
program_40:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v7, 0
	v_add_u32_e32 v1, 0x45, v0
	v_and_b32_e32 v1, 0x7f, v1
	v_lshlrev_b32_e32 v6, 4, v1
	s_waitcnt lgkmcnt(0)
	global_load_ushort v10, v7, s[4:5] offset:2230
	s_load_dword s3, s[4:5], 0x64
	v_mov_b32_e32 v1, 0x50
	v_mad_u32_u24 v1, v0, 3, v1
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[6:7]
	v_and_b32_e32 v1, 0x3ff, v1
	v_add_co_u32_e32 v8, vcc, 0x1000, v2
	v_lshlrev_b32_e32 v1, 1, v1
	s_nop 0
	v_addc_co_u32_e32 v9, vcc, 0, v3, vcc
	global_load_ushort v11, v1, s[4:5]
	global_load_dwordx4 v[2:5], v[8:9], off offset:2048
	s_mov_b32 s2, 0x4f800000
	s_waitcnt vmcnt(2)
	v_trunc_f16_e32 v6, v10
	v_cvt_f32_f16_e32 v8, v6
	v_cmp_lt_f16_e32 vcc, -1.0, v6
	v_cvt_u32_f32_e32 v1, v8
	v_cmp_gt_f32_e64 s[0:1], s2, v8
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 s[0:1], s[0:1], exec
	v_readfirstlane_b32 s0, v1
	s_cselect_b32 s0, s0, 3
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s0, s3
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v1, 0x80, v11
	s_cbranch_scc1 .LBB0_4
	s_mul_hi_u32 s1, s0, 0x24924925
	s_sub_i32 s3, s0, s1
	s_lshr_b32 s3, s3, 1
	s_add_i32 s3, s3, s1
	s_lshr_b32 s1, s3, 2
	s_mul_i32 s1, s1, 7
	s_sub_i32 s0, s0, s1
	s_cmp_eq_u32 s0, 0
	s_cbranch_scc1 .LBB0_4
	v_mov_b32_e32 v9, 0
	global_load_ushort v10, v9, s[4:5] offset:2100
	global_load_ubyte v11, v0, s[4:5] offset:121
	s_waitcnt vmcnt(1)
	v_max_f16_e64 v9, v10, v10 clamp
	v_add_f16_e32 v9, 0, v9
	s_waitcnt vmcnt(0)
	v_sub_u16_e32 v10, 0, v11
.LBB0_3:
	s_add_i32 s0, s0, -1
	v_add_f16_e32 v6, v6, v9
	s_cmp_lg_u32 s0, 0
	v_xor_b32_e32 v1, v1, v10
	s_cbranch_scc1 .LBB0_3
.LBB0_4:
	s_mov_b32 s3, 0xf800000
	s_waitcnt vmcnt(0)
	v_mul_f32_e64 v9, |v3|, s2
	v_cmp_lt_f32_e64 vcc, |v3|, s3
	v_trunc_f32_e32 v8, v8
	s_nop 0
	v_cndmask_b32_e64 v3, |v3|, v9, vcc
	v_sqrt_f32_e32 v9, v3
	s_nop 0
	v_add_u32_e32 v10, -1, v9
	v_fma_f32 v11, -v10, v9, v3
	v_cmp_ge_f32_e64 s[0:1], 0, v11
	v_add_u32_e32 v11, 1, v9
	s_nop 0
	v_cndmask_b32_e64 v10, v9, v10, s[0:1]
	v_fma_f32 v9, -v11, v9, v3
	v_cmp_lt_f32_e64 s[0:1], 0, v9
	s_nop 1
	v_cndmask_b32_e64 v9, v10, v11, s[0:1]
	v_mul_f32_e32 v10, 0x37800000, v9
	v_cndmask_b32_e32 v9, v9, v10, vcc
	v_mul_f32_e64 v10, |v2|, s2
	v_cmp_lt_f32_e64 vcc, |v2|, s3
	v_mov_b32_e32 v11, 0x260
	v_cmp_class_f32_e64 s[0:1], v3, v11
	v_cndmask_b32_e64 v2, |v2|, v10, vcc
	v_sqrt_f32_e32 v10, v2
	v_cndmask_b32_e64 v3, v9, v3, s[0:1]
	v_add_u32_e32 v9, -1, v10
	v_fma_f32 v12, -v9, v10, v2
	v_cmp_ge_f32_e64 s[0:1], 0, v12
	v_add_u32_e32 v12, 1, v10
	s_nop 0
	v_cndmask_b32_e64 v9, v10, v9, s[0:1]
	v_fma_f32 v10, -v12, v10, v2
	v_cmp_lt_f32_e64 s[0:1], 0, v10
	s_nop 1
	v_cndmask_b32_e64 v9, v9, v12, s[0:1]
	v_mul_f32_e64 v12, |v5|, s2
	v_cmp_lt_f32_e64 s[0:1], |v5|, s3
	v_mul_f32_e32 v10, 0x37800000, v9
	v_cndmask_b32_e32 v9, v9, v10, vcc
	v_cndmask_b32_e64 v5, |v5|, v12, s[0:1]
	v_sqrt_f32_e32 v12, v5
	v_cmp_class_f32_e32 vcc, v2, v11
	s_nop 1
	v_cndmask_b32_e32 v2, v9, v2, vcc
	v_add_u32_e32 v9, -1, v12
	v_fma_f32 v10, -v9, v12, v5
	v_cmp_ge_f32_e32 vcc, 0, v10
	v_add_u32_e32 v10, 1, v12
	s_nop 0
	v_cndmask_b32_e32 v9, v12, v9, vcc
	v_fma_f32 v12, -v10, v12, v5
	v_cmp_lt_f32_e32 vcc, 0, v12
	v_mul_f32_e64 v12, |v4|, s2
	s_nop 0
	v_cndmask_b32_e32 v9, v9, v10, vcc
	v_cmp_lt_f32_e64 vcc, |v4|, s3
	v_mul_f32_e32 v10, 0x37800000, v9
	v_cndmask_b32_e64 v9, v9, v10, s[0:1]
	v_cndmask_b32_e64 v4, |v4|, v12, vcc
	v_sqrt_f32_e32 v12, v4
	v_cmp_class_f32_e64 s[0:1], v5, v11
	s_nop 1
	v_cndmask_b32_e64 v5, v9, v5, s[0:1]
	v_add_u32_e32 v9, -1, v12
	v_fma_f32 v10, -v9, v12, v4
	v_cmp_ge_f32_e64 s[0:1], 0, v10
	v_add_u32_e32 v10, 1, v12
	s_nop 0
	v_cndmask_b32_e64 v9, v12, v9, s[0:1]
	v_fma_f32 v12, -v10, v12, v4
	v_cmp_lt_f32_e64 s[0:1], 0, v12
	s_nop 1
	v_cndmask_b32_e64 v9, v9, v10, s[0:1]
	v_mul_f32_e32 v10, 0x37800000, v9
	v_cndmask_b32_e32 v9, v9, v10, vcc
	v_cmp_class_f32_e32 vcc, v4, v11
	v_pk_mul_f32 v[2:3], v[2:3], v[8:9] op_sel_hi:[1,0]
	s_nop 0
	v_cndmask_b32_e32 v4, v9, v4, vcc
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9] op_sel_hi:[1,0]
	v_mov_b32_e32 v8, 0x3a80
	v_cmp_o_f16_e32 vcc, v6, v6
	s_nop 1
	v_cndmask_b32_e32 v10, v8, v6, vcc
	v_lshlrev_b32_e32 v6, 1, v0
	v_lshl_add_u64 v[8:9], s[6:7], 0, v[6:7]
	global_store_short v6, v10, s[6:7]
	v_mov_b32_e32 v6, 0x3f500000
	v_cmp_o_f32_e32 vcc, v5, v5
	s_nop 1
	v_cndmask_b32_e32 v5, v6, v5, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	s_nop 1
	v_cndmask_b32_e32 v4, v6, v4, vcc
	v_cmp_o_f32_e32 vcc, v3, v3
	s_nop 1
	v_cndmask_b32_e32 v3, v6, v3, vcc
	v_cmp_o_f32_e32 vcc, v2, v2
	s_nop 1
	v_cndmask_b32_e32 v2, v6, v2, vcc
	v_mad_u64_u32 v[6:7], s[0:1], v0, 14, v[8:9]
	global_store_dwordx4 v[6:7], v[2:5], off offset:160
	s_nop 1
	v_sub_co_u32_e32 v2, vcc, 0, v0
	s_nop 1
	v_subb_co_u32_e64 v3, s[0:1], 0, 0, vcc
	v_lshl_add_u64 v[2:3], v[8:9], 0, v[2:3]
	global_store_byte v[2:3], v1, off offset:1440
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_40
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
		.amdhsa_next_free_vgpr 13
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 16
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
	.size	program_40, .Lfunc_end0-program_40
	.set program_40.num_vgpr, 13
	.set program_40.num_agpr, 0
	.set program_40.numbered_sgpr, 8
	.set program_40.num_named_barrier, 0
	.set program_40.private_seg_size, 0
	.set program_40.uses_vcc, 1
	.set program_40.uses_flat_scratch, 0
	.set program_40.has_dyn_sized_stack, 0
	.set program_40.has_recursion, 0
	.set program_40.has_indirect_call, 0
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
    .name:           program_40
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_40.kd
    .uses_dynamic_stack: false
    .vgpr_count:     13
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
