	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1400
	.globl	program_1400
	.p2align	8
	.type	program_1400,@function
program_1400:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_add_u32_e32 v2, 0x47, v0
	v_and_b32_e32 v2, 0x3ff, v2
	v_lshlrev_b32_e32 v2, 1, v2
	v_add_u32_e32 v1, 0x7c, v0
	s_waitcnt lgkmcnt(0)
	s_add_u32 s0, s4, 0x800
	s_addc_u32 s1, s5, 0
	global_load_ushort v2, v2, s[0:1]
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v3, 1, v0
	global_load_ushort v5, v3, s[0:1]
	v_mov_b32_e32 v6, 0x40080000
	global_load_ushort v1, v1, s[0:1]
	s_movk_i32 s0, 0x5c00
	s_mov_b32 s2, 0x4f800000
	v_mov_b32_e32 v4, -6
	s_waitcnt vmcnt(2)
	v_cvt_f32_f16_e32 v2, v2
	s_waitcnt vmcnt(1)
	v_max_f16_e32 v5, v5, v5
	v_frexp_mant_f32_e32 v2, v2
	s_waitcnt vmcnt(0)
	v_sqrt_f16_e64 v1, |v1|
	v_cvt_f16_f32_e32 v2, v2
	v_pk_maximum3_f16 v1, v1, v2, v2
	s_nop 0
	v_cvt_f32_f16_e32 v7, v1
	v_cvt_i16_f16_e32 v2, v1
	v_cmp_lt_f16_e32 vcc, -1.0, v1
	v_cmp_gt_f16_e64 s[0:1], s0, v1
	v_cvt_u32_f32_e32 v8, v7
	v_and_b32_e32 v2, 0xffff, v2
	v_cvt_f64_u32_e32 v[2:3], v2
	s_and_b64 s[0:1], vcc, s[0:1]
	v_cndmask_b32_e64 v3, v6, v3, s[0:1]
	v_cndmask_b32_e64 v2, 0, v2, s[0:1]
	v_cmp_gt_f32_e64 s[0:1], s2, v7
	v_bfe_i32 v6, v8, 2, 6
	v_ldexp_f64 v[6:7], v[2:3], v6
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v3, v3, v7, vcc
	v_cndmask_b32_e32 v2, v2, v6, vcc
.LBB0_1:
	v_max_f16_e32 v6, v1, v1
	v_min_f16_e32 v6, v5, v6
	v_add_f16_e32 v6, 0, v6
	v_add_co_u32_e32 v4, vcc, 1, v4
	v_sub_f16_e32 v1, v1, v6
	v_add_f64 v[2:3], v[2:3], v[2:3]
	s_and_b64 vcc, exec, vcc
	s_cbranch_vccz .LBB0_1
	v_mov_b32_e32 v4, 0x44
	v_mad_u32_u24 v4, v0, 3, v4
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v4, v4, s[4:5]
	v_cvt_f32_f16_e32 v11, v1
	v_trunc_f64_e32 v[6:7], v[2:3]
	s_movk_i32 s2, 0xffe0
	v_ldexp_f64 v[8:9], v[6:7], s2
	v_floor_f64_e32 v[8:9], v[8:9]
	v_cvt_f32_f16_e64 v10, |v1|
	v_fmac_f64_e32 v[6:7], 0xc1f00000, v[8:9]
	v_cvt_i32_f64_e32 v8, v[8:9]
	v_cvt_i32_f32_e32 v9, v11
	s_mov_b32 s0, 0
	v_mov_b32_e32 v12, 0x3a80
	v_cmp_o_f16_e32 vcc, v1, v1
	s_mov_b32 s1, 0x43e00000
	v_mov_b32_e32 v14, 0x3fea0000
	v_cndmask_b32_e32 v12, v12, v1, vcc
	v_cmp_o_f64_e32 vcc, v[2:3], v[2:3]
	s_mov_b32 s3, 0x5f000000
	v_lshlrev_b32_e32 v13, 1, v0
	v_lshlrev_b32_e32 v15, 3, v0
	v_cndmask_b32_e32 v1, v14, v3, vcc
	v_cndmask_b32_e32 v0, 0, v2, vcc
	v_cvt_u32_f64_e32 v6, v[6:7]
	v_cmp_lt_f64_e64 vcc, |v[2:3]|, s[0:1]
	v_mov_b32_e32 v5, 0
	global_store_short v13, v12, s[6:7]
	v_cndmask_b32_e32 v3, 0, v8, vcc
	v_cndmask_b32_e32 v2, 3, v6, vcc
	v_ashrrev_i32_e32 v6, 31, v9
	v_cmp_gt_f32_e32 vcc, s3, v10
	s_nop 1
	v_cndmask_b32_e32 v7, 0, v6, vcc
	v_cndmask_b32_e32 v6, 3, v9, vcc
	v_lshl_add_u64 v[2:3], v[6:7], 0, v[2:3]
	s_waitcnt vmcnt(1)
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	global_store_dwordx2 v15, v[0:1], s[6:7] offset:160
	global_store_dwordx2 v15, v[2:3], s[6:7] offset:800
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1400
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
		.amdhsa_next_free_vgpr 16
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
	.size	program_1400, .Lfunc_end0-program_1400
	.set program_1400.num_vgpr, 16
	.set program_1400.num_agpr, 0
	.set program_1400.numbered_sgpr, 8
	.set program_1400.num_named_barrier, 0
	.set program_1400.private_seg_size, 0
	.set program_1400.uses_vcc, 1
	.set program_1400.uses_flat_scratch, 0
	.set program_1400.has_dyn_sized_stack, 0
	.set program_1400.has_recursion, 0
	.set program_1400.has_indirect_call, 0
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
    .name:           program_1400
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_1400.kd
    .uses_dynamic_stack: false
    .vgpr_count:     16
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
