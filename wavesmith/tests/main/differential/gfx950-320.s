	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_320
	.globl	program_320
	.p2align	8
	.type	program_320,@function
program_320:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_add_u32_e32 v1, 0x7a, v0
	v_and_b32_e32 v2, 0x1ff, v1
	v_lshlrev_b32_e32 v2, 2, v2
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	s_waitcnt lgkmcnt(0)
	global_load_dword v8, v2, s[4:5]
	global_load_ushort v9, v1, s[4:5] offset:2048
	v_add_u32_e32 v1, 0x5c, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v2, 2, v1
	v_lshl_add_u64 v[4:5], s[4:5], 0, v[2:3]
	v_add_co_u32_e32 v6, vcc, 0x1000, v4
	s_mov_b32 s0, 0x4f800000
	s_nop 0
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dword v6, v[6:7], off offset:2048
	s_movk_i32 s2, 0x101
	s_waitcnt vmcnt(2)
	v_pk_lshrrev_b16 v1, 1, v8 op_sel_hi:[0,1]
	s_waitcnt vmcnt(1)
	v_xor_b32_e32 v2, 0x8000, v9
	v_and_b32_e32 v1, 0x55555555, v1
	v_cvt_f32_f16_e32 v2, v2
	v_cvt_f32_f16_e64 v7, -v9
	v_pk_sub_i16 v1, v8, v1
	v_cmp_gt_f16_e32 vcc, 1.0, v9
	v_and_b32_e32 v8, 0x33333333, v1
	v_pk_lshrrev_b16 v1, 2, v1 op_sel_hi:[0,1]
	v_and_b32_e32 v1, 0x33333333, v1
	v_pk_add_u16 v1, v8, v1
	v_cvt_u32_f32_e32 v2, v2
	v_cmp_gt_f32_e64 s[0:1], s0, v7
	v_pk_lshrrev_b16 v7, 4, v1 op_sel_hi:[0,1]
	v_pk_add_u16 v1, v1, v7
	s_and_b64 vcc, vcc, s[0:1]
	v_and_b32_e32 v1, 0xf0f0f0f, v1
	v_pk_mul_lo_u16 v7, v1, s2 op_sel_hi:[1,0]
	v_cndmask_b32_e32 v1, 3, v2, vcc
	v_cvt_f32_u32_e32 v8, v1
	v_pk_lshrrev_b16 v2, 8, v7 op_sel_hi:[0,1]
	v_cvt_f32_ubyte0_e32 v7, v2
	v_cmp_eq_u32_e32 vcc, 34, v1
	s_nop 1
	v_cndmask_b32_e32 v7, v8, v7, vcc
	s_waitcnt vmcnt(0)
	v_cmp_ge_f32_e32 vcc, v7, v6
	v_mov_b32_e32 v6, 0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_2
	s_mov_b64 s[2:3], 0x1800
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[2:3]
	v_add_co_u32_e32 v4, vcc, 0xfffff000, v4
	s_nop 1
	v_addc_co_u32_e32 v5, vcc, -1, v5, vcc
	global_load_dword v4, v[4:5], off offset:-2048
	v_and_b32_e32 v5, 0xf000f, v2
	s_waitcnt vmcnt(0)
	v_pk_lshrrev_b16 v4, v5, v4
	s_nop 0
	v_pk_add_u16 v6, v4, v2
.LBB0_2:
	s_or_b64 exec, exec, s[0:1]
	v_mov_b32_e32 v2, 0x72
	v_mad_u32_u24 v2, v0, 3, v2
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v2, 2, v2
	global_load_dword v12, v2, s[4:5]
	v_lshrrev_b32_e32 v4, 16, v6
	s_mov_b32 s0, 0
	s_brev_b32 s1, 8
	v_cvt_f64_u32_e32 v[4:5], v4
	v_mov_b32_e32 v7, 0x100
	v_cmp_gt_f64_e32 vcc, s[0:1], v[4:5]
	v_lshlrev_b32_e32 v2, 2, v0
	global_store_dword v2, v6, s[6:7]
	global_store_dword v2, v1, s[6:7] offset:320
	v_cndmask_b32_e32 v0, 0, v7, vcc
	v_ldexp_f64 v[4:5], v[4:5], v0
	v_rsq_f64_e32 v[10:11], v[4:5]
	v_mov_b32_e32 v13, 0xffffff80
	v_mov_b32_e32 v14, 0x260
	v_cndmask_b32_e32 v13, 0, v13, vcc
	v_mul_f64 v[0:1], v[4:5], v[10:11]
	v_mul_f64 v[6:7], v[10:11], 0.5
	v_fma_f64 v[10:11], -v[6:7], v[0:1], 0.5
	v_fmac_f64_e32 v[0:1], v[0:1], v[10:11]
	v_fmac_f64_e32 v[6:7], v[6:7], v[10:11]
	v_fma_f64 v[10:11], -v[0:1], v[0:1], v[4:5]
	v_fmac_f64_e32 v[0:1], v[10:11], v[6:7]
	v_fma_f64 v[10:11], -v[0:1], v[0:1], v[4:5]
	v_fmac_f64_e32 v[0:1], v[10:11], v[6:7]
	v_ldexp_f64 v[0:1], v[0:1], v13
	v_cmp_class_f64_e32 vcc, v[4:5], v14
	v_lshl_add_u64 v[8:9], s[6:7], 0, v[2:3]
	v_lshl_add_u64 v[2:3], v[8:9], 0, v[2:3]
	v_cndmask_b32_e32 v1, v1, v5, vcc
	v_cndmask_b32_e32 v0, v0, v4, vcc
	s_waitcnt vmcnt(2)
	v_bfe_i32 v4, v12, 2, 6
	v_ldexp_f64 v[0:1], v[0:1], v4
	global_store_dwordx2 v[2:3], v[0:1], off offset:640
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_320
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
		.amdhsa_next_free_vgpr 15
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
	.size	program_320, .Lfunc_end0-program_320
	.set program_320.num_vgpr, 15
	.set program_320.num_agpr, 0
	.set program_320.numbered_sgpr, 8
	.set program_320.num_named_barrier, 0
	.set program_320.private_seg_size, 0
	.set program_320.uses_vcc, 1
	.set program_320.uses_flat_scratch, 0
	.set program_320.has_dyn_sized_stack, 0
	.set program_320.has_recursion, 0
	.set program_320.has_indirect_call, 0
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
    .name:           program_320
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_320.kd
    .uses_dynamic_stack: false
    .vgpr_count:     15
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
