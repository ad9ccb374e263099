	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1161
	.globl	program_1161
	.p2align	8
	.type	program_1161,@function
program_1161:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_mad_u32_u24 v1, v0, 3, 60
	v_add_nc_u32_e32 v2, 15, v0
	s_mov_b64 s[2:3], 0
	v_and_b32_e32 v1, 0x1ff, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v1, 2, v1
	v_lshlrev_b32_e32 v2, 2, v2
	s_waitcnt lgkmcnt(0)
	global_load_dword v3, v1, s[4:5]
	v_mad_u32_u24 v1, v0, 3, 0x5b
	s_add_u32 s0, s4, 0x1800
	s_addc_u32 s1, s5, 0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v4, 2, v1
	s_clause 0x1
	global_load_dword v1, v2, s[0:1]
	global_load_dword v2, v4, s[0:1]
	s_waitcnt_depctr depctr_vm_vsrc(0)
	s_load_dword s0, s[4:5], 0x1c4
	s_waitcnt lgkmcnt(0)
	s_and_b32 s10, s0, 3
	s_cmp_lt_i32 s10, 2
	s_waitcnt vmcnt(2)
	v_bfi_b32 v3, v3, 1, -1
	v_cvt_f32_u32_e32 v3, v3
	v_cvt_f16_f32_e32 v3, v3
	s_cbranch_scc1 .LBB0_3
	s_cmp_eq_u32 s10, 2
	s_cbranch_scc0 .LBB0_4
	v_add_nc_u32_e32 v4, 0x75, v0
	v_cvt_u16_f16_e32 v5, v3
	v_cvt_f32_f16_e32 v6, v3
	v_and_b32_e32 v4, 0x1ff, v4
	v_and_b32_e32 v5, 0xffff, v5
	v_cmp_gt_f32_e32 vcc, 0x47800000, v6
	v_lshlrev_b32_e32 v4, 2, v4
	v_cvt_f32_u32_e32 v5, v5
	global_load_dword v4, v4, s[4:5]
	v_cndmask_b32_e32 v5, 0x40400000, v5, vcc
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v7, 1, v4
	v_and_b32_e32 v4, 1, v4
	v_cmp_eq_u32_e32 vcc, 1, v7
	v_cmp_eq_u32_e64 s[0:1], 0, v4
	v_cndmask_b32_e32 v6, v1, v2, vcc
	v_sub_f32_e32 v5, v6, v5
	v_cndmask_b32_e64 v4, v1, v5, s[0:1]
	v_cndmask_b32_e32 v5, v2, v5, vcc
	s_mov_b64 s[0:1], 0
	s_branch .LBB0_5
.LBB0_3:
	s_mov_b64 s[0:1], 0
	s_cbranch_execnz .LBB0_6
	s_branch .LBB0_7
.LBB0_4:
	s_mov_b64 s[0:1], -1
.LBB0_5:
	s_branch .LBB0_7
.LBB0_6:
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v1
	s_cmp_lg_u32 s10, 0
	s_mov_b64 s[2:3], -1
	s_cselect_b64 s[0:1], -1, 0
.LBB0_7:
	v_mov_b32_e32 v6, v3
	s_andn2_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB0_9
	v_mul_f16_e32 v6, v3, v3
	s_mov_b64 s[2:3], 0
.LBB0_9:
	v_mul_u32_u24_e32 v7, 3, v0
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .LBB0_11
	v_add_nc_u32_e32 v4, 0x6c, v0
	v_mov_b32_e32 v6, v3
	v_and_b32_e32 v4, 0x7f, v4
	v_lshlrev_b32_e32 v4, 4, v4
	v_add_co_u32 v4, s[0:1], s4, v4
	v_add_co_ci_u32_e64 v5, s[0:1], s5, 0, s[0:1]
	v_add_co_u32 v4, vcc, 0x2000, v4
	v_add_co_ci_u32_e32 v5, vcc, 0, v5, vcc
	global_load_dwordx4 v[8:11], v[4:5], off
	s_waitcnt vmcnt(0)
	v_cvt_f32_f64_e32 v4, v[8:9]
	v_cvt_f32_f64_e32 v5, v[10:11]
	v_add_f32_e32 v4, v1, v4
	v_add_f32_e32 v5, v2, v5
.LBB0_11:
	s_waitcnt vmcnt(1)
	v_add_nc_u32_e32 v1, 0x59, v7
	s_add_u32 s0, s4, 0x2000
	s_addc_u32 s1, s5, 0
	v_add_nc_u32_e32 v3, 0x76, v0
	v_cvt_f64_f32_e32 v[11:12], v5
	v_and_b32_e32 v1, 0xff, v1
	v_and_b32_e32 v3, 0xff, v3
	v_lshlrev_b32_e32 v1, 3, v1
	v_lshlrev_b32_e32 v3, 3, v3
	s_clause 0x1
	global_load_dwordx2 v[1:2], v1, s[0:1]
	global_load_dwordx2 v[7:8], v3, s[0:1]
	v_cvt_f32_f16_e32 v3, v6
	v_cmp_o_f32_e64 s[0:1], v5, v5
	v_cvt_f64_f32_e32 v[9:10], v3
	v_cndmask_b32_e64 v5, 0x3f500000, v5, s[0:1]
	v_cmp_o_f32_e64 s[0:1], v4, v4
	v_lshlrev_b32_e32 v3, 3, v0
	v_lshlrev_b32_e32 v0, 1, v0
	v_cndmask_b32_e64 v4, 0x3f500000, v4, s[0:1]
	v_cmp_o_f16_e64 s[0:1], v6, v6
	v_cndmask_b32_e64 v6, 0x3a80, v6, s[0:1]
	s_waitcnt vmcnt(1)
	v_fma_f64 v[1:2], v[1:2], v[9:10], v[9:10]
	s_waitcnt vmcnt(0)
	v_fma_f64 v[1:2], v[11:12], v[1:2], v[7:8]
	v_cmp_o_f64_e32 vcc, v[1:2], v[1:2]
	v_cndmask_b32_e32 v2, 0x3fea0000, v2, vcc
	v_cndmask_b32_e32 v1, 0, v1, vcc
	global_store_dwordx2 v3, v[4:5], s[6:7]
	global_store_short v0, v6, s[6:7] offset:640
	global_store_dwordx2 v3, v[1:2], s[6:7] offset:800
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1161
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
		.amdhsa_next_free_vgpr 13
		.amdhsa_next_free_sgpr 11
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
	.size	program_1161, .Lfunc_end0-program_1161
	.set program_1161.num_vgpr, 13
	.set program_1161.num_agpr, 0
	.set program_1161.numbered_sgpr, 11
	.set program_1161.num_named_barrier, 0
	.set program_1161.private_seg_size, 0
	.set program_1161.uses_vcc, 1
	.set program_1161.uses_flat_scratch, 0
	.set program_1161.has_dyn_sized_stack, 0
	.set program_1161.has_recursion, 0
	.set program_1161.has_indirect_call, 0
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
    .name:           program_1161
    .private_segment_fixed_size: 0
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         program_1161.kd
    .uses_dynamic_stack: false
    .vgpr_count:     13
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
