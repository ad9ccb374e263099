	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_960
	.globl	program_960
	.p2align	8
	.type	program_960,@function
program_960:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 0x41, v0
	v_add_nc_u32_e32 v2, 54, v0
	v_mov_b32_e32 v6, 0
	v_and_b32_e32 v1, 0xff, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v1, 3, v1
	v_lshlrev_b32_e32 v2, 2, v2
	s_waitcnt lgkmcnt(0)
	v_add_co_u32 v1, s[0:1], s4, v1
	v_add_co_ci_u32_e64 v3, null, s5, 0, s[0:1]
	v_add_co_u32 v4, s[0:1], s4, v2
	v_add_co_ci_u32_e64 v5, null, s5, 0, s[0:1]
	v_add_co_u32 v1, vcc, 0x2000, v1
	v_add_co_ci_u32_e64 v2, null, 0, v3, vcc
	v_add_co_u32 v3, vcc, 0x1800, v4
	v_add_co_ci_u32_e64 v4, null, 0, v5, vcc
	s_clause 0x1
	global_load_dwordx2 v[1:2], v[1:2], off
	global_load_dword v3, v[3:4], off
	v_mov_b32_e32 v5, 0
	s_mov_b32 s0, 0
	.p2align	6
.LBB0_1:
	v_add_nc_u32_e32 v4, s0, v0
	v_and_b32_e32 v6, 0xffff, v6
	s_lshl_b32 s1, s0, 4
	s_add_i32 s0, s0, 1
	s_lshl_b64 s[2:3], 0xffff, s1
	v_and_b32_e32 v4, 0x3ff, v4
	s_cmp_eq_u32 s0, 3
	v_lshlrev_b32_e32 v4, 1, v4
	global_load_ushort v4, v4, s[4:5]
	s_waitcnt vmcnt(0)
	v_perm_b32 v4, v4, v4, 0x5040100
	v_bfi_b32 v6, s3, v4, v6
	v_bfi_b32 v5, s2, v4, v5
	s_cbranch_scc0 .LBB0_1
	v_mad_u32_u24 v4, v0, 3, 56
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v8, v4, s[4:5]
	v_trunc_f32_e32 v4, v3
	v_sub_f32_e32 v7, v3, v4
	v_cmp_ge_f32_e64 s[0:1], |v7|, 0.5
	v_cndmask_b32_e64 v7, 0, 1.0, s[0:1]
	v_bfi_b32 v3, 0x7fffffff, v7, v3
	v_add_f32_e32 v3, v4, v3
	v_frexp_mant_f32_e32 v7, v3
	v_cvt_u32_f32_e32 v9, v7
	v_cmp_lt_f32_e32 vcc, -1.0, v7
	v_cmp_gt_f32_e64 s[0:1], 0x4f800000, v7
	v_mul_hi_u32 v3, v9, 0x24924925
	s_and_b64 vcc, vcc, s[0:1]
	s_mov_b64 s[0:1], exec
	v_sub_nc_u32_e32 v4, v9, v3
	v_lshrrev_b32_e32 v4, 1, v4
	v_add_nc_u32_e32 v3, v4, v3
	v_lshrrev_b32_e32 v10, 2, v3
	v_trunc_f64_e32 v[3:4], v[1:2]
	v_mul_lo_u32 v1, v10, 7
	v_sub_nc_u32_e32 v1, v9, v1
	v_cndmask_b32_e32 v9, 3, v1, vcc
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v2, v4
	v_cmpx_ne_u32_e32 0, v9
	s_cbranch_execz .LBB0_6
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v2, v4
	s_mov_b64 s[2:3], 0
.LBB0_4:
	v_sub_f32_e64 v7, v7, |v7|
	v_add_nc_u32_e32 v9, -1, v9
	v_trunc_f32_e32 v10, v7
	v_cmp_eq_u32_e32 vcc, 0, v9
	v_cvt_f64_f32_e32 v[10:11], v10
	s_or_b64 s[2:3], vcc, s[2:3]
	v_add_f64 v[1:2], v[1:2], v[10:11]
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_4
	s_or_b64 exec, exec, s[2:3]
.LBB0_6:
	s_or_b64 exec, exec, s[0:1]
	s_clause 0x1
	s_load_dword s0, s[4:5], 0x44
	s_load_dword s1, s[4:5], 0x190
	v_mul_u32_u24_e32 v9, 3, v0
	s_mov_b32 s8, 0x3fb244dc
	s_waitcnt lgkmcnt(0)
	s_cmp_lg_u32 s0, s1
	s_cbranch_scc0 .LBB0_8
	s_load_dword s8, s[4:5], 0x1900
.LBB0_8:
	v_add_nc_u32_e32 v9, 0x4f, v9
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v10, v8, 0xaaaaaaab
	v_cmp_lt_f64_e32 vcc, -1.0, v[3:4]
	v_cmp_gt_f64_e64 s[0:1], 0x40f00000, v[3:4]
	v_cvt_u32_f64_e32 v3, v[3:4]
	v_and_b32_e32 v9, 0x1ff, v9
	v_cmp_o_f64_e64 s[2:3], v[1:2], v[1:2]
	s_waitcnt lgkmcnt(0)
	v_cvt_u32_f32_e32 v11, s8
	v_lshrrev_b32_e32 v4, 1, v10
	v_lshlrev_b32_e32 v9, 2, v9
	v_lshl_add_u32 v4, v4, 1, v4
	global_load_dword v9, v9, s[4:5]
	v_cmp_gt_f32_e64 s[4:5], s8, -1.0
	v_sub_nc_u32_e32 v4, v8, v4
	v_lshlrev_b32_e32 v4, 4, v4
	s_and_b64 vcc, vcc, s[0:1]
	v_cmp_gt_f32_e64 s[0:1], 0x4f800000, s8
	v_cndmask_b32_e64 v2, 0x3fea0000, v2, s[2:3]
	v_cndmask_b32_e64 v1, 0, v1, s[2:3]
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v10, v9, 0xaaaaaaab
	v_lshrrev_b32_e32 v8, 1, v10
	v_cndmask_b32_e32 v10, 3, v3, vcc
	v_lshlrev_b64 v[3:4], v4, 0xffff
	s_and_b64 vcc, s[4:5], s[0:1]
	v_lshl_add_u32 v8, v8, 1, v8
	v_perm_b32 v10, v10, v10, 0x5040100
	v_sub_nc_u32_e32 v8, v9, v8
	v_cndmask_b32_e32 v9, 3, v11, vcc
	v_cmp_o_f32_e32 vcc, v7, v7
	v_bfi_b32 v4, v4, v10, v6
	v_bfi_b32 v3, v3, v10, v5
	v_lshlrev_b32_e32 v5, 4, v8
	v_lshlrev_b32_e32 v6, 3, v0
	v_cndmask_b32_e32 v7, 0x3f500000, v7, vcc
	v_lshlrev_b32_e32 v8, 2, v0
	v_lshlrev_b32_e32 v0, 1, v0
	v_lshrrev_b64 v[3:4], v5, v[3:4]
	global_store_dwordx2 v6, v[1:2], s[6:7]
	global_store_dword v8, v7, s[6:7] offset:640
	global_store_dword v8, v9, s[6:7] offset:960
	global_store_short v0, v3, s[6:7] offset:1280
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_960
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
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 9
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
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
	.size	program_960, .Lfunc_end0-program_960
	.set program_960.num_vgpr, 12
	.set program_960.num_agpr, 0
	.set program_960.numbered_sgpr, 9
	.set program_960.num_named_barrier, 0
	.set program_960.private_seg_size, 0
	.set program_960.uses_vcc, 1
	.set program_960.uses_flat_scratch, 0
	.set program_960.has_dyn_sized_stack, 0
	.set program_960.has_recursion, 0
	.set program_960.has_indirect_call, 0
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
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
  - .args:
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
    .name:           program_960
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         program_960.kd
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
