	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_640
	.globl	program_640
	.p2align	8
	.type	program_640,@function
program_640:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_add_nc_u32_e32 v3, 1, v0
	v_add_nc_u32_e32 v4, 2, v0
	v_mad_u32_u24 v1, v0, 3, 0x78
	v_add_nc_u32_e32 v5, 3, v0
	v_add_nc_u32_e32 v6, 4, v0
	v_and_b32_e32 v2, 0x1ff, v0
	v_and_b32_e32 v3, 0x1ff, v3
	v_and_b32_e32 v4, 0x1ff, v4
	v_and_b32_e32 v1, 0x7ff, v1
	v_and_b32_e32 v5, 0x1ff, v5
	v_and_b32_e32 v6, 0x1ff, v6
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v3, 2, v3
	v_lshlrev_b32_e32 v4, 2, v4
	v_lshlrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v6, 2, v6
	s_waitcnt lgkmcnt(0)
	s_clause 0x7
	global_load_ubyte v7, v1, s[0:1]
	global_load_ubyte v8, v0, s[0:1] offset:65
	global_load_dword v11, v2, s[0:1]
	global_load_dword v12, v3, s[0:1]
	global_load_dword v13, v4, s[0:1]
	global_load_dword v14, v5, s[0:1]
	global_load_dword v15, v6, s[0:1]
	global_load_ubyte v9, v0, s[0:1] offset:101
	v_mov_b32_e32 v1, 3
	v_mad_u32_u24 v2, v0, 3, 0x70
	v_add_nc_u32_e32 v3, 43, v0
	s_load_dword s4, s[0:1], 0xe4
	v_add_nc_u32_e32 v4, 7, v0
	v_lshlrev_b32_sdwa v1, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_and_b32_e32 v2, 0x1ff, v3
	v_add_nc_u32_e32 v3, 6, v0
	v_and_b32_e32 v4, 0x1ff, v4
	global_load_dword v10, v1, s[0:1]
	v_lshlrev_b32_e32 v2, 2, v2
	v_and_b32_e32 v3, 0x1ff, v3
	global_load_dword v16, v2, s[0:1]
	v_add_nc_u32_e32 v1, 5, v0
	v_lshlrev_b32_e32 v2, 2, v3
	v_lshlrev_b32_e32 v3, 2, v4
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	s_clause 0x2
	global_load_dword v17, v1, s[0:1]
	global_load_dword v18, v2, s[0:1]
	global_load_dword v19, v3, s[0:1]
	s_waitcnt_depctr depctr_vm_vsrc(0)
	s_load_dword s0, s[0:1], 0xdc
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s0, s0, s4
	s_or_b32 s1, s0, 1
	s_add_i32 s1, s1, 0xb23e325c
	s_cmp_gt_i32 s1, -1
	s_cselect_b32 s4, -1, 0
	s_waitcnt vmcnt(12)
	v_lshlrev_b16 v1, 8, v7
	s_waitcnt vmcnt(11)
	v_or_b32_e32 v1, v1, v8
	s_waitcnt vmcnt(5)
	v_and_b32_e32 v2, 7, v9
	v_lshlrev_b16 v1, v2, v1
	v_lshrrev_b16 v3, 8, v1
	v_and_b32_e32 v20, 0xffff, v3
	v_cvt_f64_u32_e32 v[1:2], v20
	v_frexp_mant_f64_e64 v[1:2], v[1:2] clamp
	v_trunc_f64_e32 v[4:5], v[1:2]
	v_cvt_u32_f64_e32 v21, v[1:2]
	v_cmp_lt_f64_e32 vcc_lo, -1.0, v[1:2]
	v_cvt_i32_f64_e32 v22, v[1:2]
	v_ldexp_f64 v[6:7], v[4:5], 0xffffffe0
	v_and_b32_e32 v21, 7, v21
	s_waitcnt vmcnt(3)
	v_add_nc_i32 v16, v16, v22 clamp
	v_cndmask_b32_e32 v21, 3, v21, vcc_lo
	v_floor_f64_e32 v[6:7], v[6:7]
	v_fma_f64 v[8:9], 0xc1f00000, v[6:7], v[4:5]
	v_cvt_f32_i32_e32 v4, s1
	v_cvt_u32_f64_e32 v23, v[6:7]
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f32_f16_e32 v5, v4
	v_cmp_gt_f32_e64 s0, 0x5f800000, v5
	v_cvt_u32_f32_e32 v6, v5
	s_and_b32 s0, s4, s0
	v_cvt_u32_f64_e32 v9, v[8:9]
	v_cndmask_b32_e64 v6, 3, v6, s0
	v_mul_u32_u24_e32 v7, v6, v10
	v_cndmask_b32_e32 v10, 0, v23, vcc_lo
	v_lshlrev_b32_e32 v6, 5, v0
	v_add_co_u32 v7, s0, v7, v20
	v_add_co_ci_u32_e64 v8, s0, 0, 0, s0
	v_lshl_or_b32 v20, v21, 2, v6
	ds_write2_b32 v6, v11, v12 offset1:1
	ds_write2_b32 v6, v13, v14 offset0:2 offset1:3
	s_waitcnt vmcnt(2)
	ds_write2_b32 v6, v15, v17 offset0:4 offset1:5
	s_waitcnt vmcnt(0)
	ds_write2_b32 v6, v18, v19 offset0:6 offset1:7
	ds_write_b32 v20, v16
	v_cndmask_b32_e32 v9, 3, v9, vcc_lo
	v_cmp_ge_u64_e32 vcc_lo, v[7:8], v[9:10]
	s_and_saveexec_b32 s0, vcc_lo
	s_xor_b32 s0, exec_lo, s0
	s_cbranch_execz .LBB0_2
	v_cvt_i32_f32_e32 v7, v5
	v_cmp_gt_f32_e64 vcc_lo, 0x5f000000, |v5|
	v_readfirstlane_b32 s4, v7
	s_ashr_i32 s5, s4, 31
	s_xor_b32 s6, s4, s5
	s_flbit_i32 s7, s5
	s_ashr_i32 s6, s6, 31
	s_add_i32 s7, s7, -1
	s_add_i32 s6, s6, 32
	s_or_b32 s4, s4, 1
	s_min_u32 s6, s7, s6
	s_lshl_b64 s[4:5], s[4:5], s6
	s_min_u32 s4, s4, 1
	s_or_b32 s4, s5, s4
	v_cvt_f32_i32_e32 v7, s4
	s_sub_i32 s4, 32, s6
	v_ldexp_f32 v7, v7, s4
	v_cvt_f16_f32_e32 v7, v7
	v_cndmask_b32_e32 v5, 0x4200, v7, vcc_lo
	v_add_f16_e32 v4, v5, v4
	v_cvt_f32_f16_e32 v5, v4
.LBB0_2:
	s_andn2_saveexec_b32 s0, s0
	s_and_b32 s4, s1, 7
	s_cmpk_lt_u32 s1, 0x100
	s_cselect_b32 s1, s4, 3
	v_lshlrev_b16 v7, s1, v3
	v_add_nc_u16 v3, v7, v3
	s_or_b32 exec_lo, exec_lo, s0
	v_cvt_f32_f16_e32 v7, v4
	v_cmp_lt_f16_e32 vcc_lo, -1.0, v4
	v_cmp_gt_f32_e64 s0, 0x4f800000, v5
	v_lshlrev_b32_e32 v11, 1, v0
	v_cvt_u32_f32_e32 v7, v7
	s_and_b32 vcc_lo, vcc_lo, s0
	v_and_b32_e32 v5, 7, v7
	v_cndmask_b32_e32 v5, 3, v5, vcc_lo
	v_lshl_add_u32 v7, v5, 2, v6
	v_add_co_u32 v5, s0, s2, v0
	v_add_co_ci_u32_e64 v6, s0, s3, 0, s0
	ds_read_b32 v13, v7
	v_add_co_u32 v9, vcc_lo, v5, v0
	v_add_co_ci_u32_e32 v10, vcc_lo, 0, v6, vcc_lo
	v_cmp_o_f16_e32 vcc_lo, v4, v4
	v_mad_u64_u32 v[7:8], s0, v0, 7, v[5:6]
	v_cndmask_b32_e32 v0, 0x3a80, v4, vcc_lo
	v_add_co_u32 v11, vcc_lo, v9, v11
	v_add_co_ci_u32_e32 v12, vcc_lo, 0, v10, vcc_lo
	global_store_byte v[5:6], v3, off
	global_store_dwordx2 v[7:8], v[1:2], off offset:80
	global_store_short v[9:10], v0, off offset:720
	s_waitcnt lgkmcnt(0)
	global_store_dword v[11:12], v13, off offset:880
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_640
		.amdhsa_group_segment_fixed_size 2560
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
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 57
		.amdhsa_next_free_sgpr 8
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
	.size	program_640, .Lfunc_end0-program_640
	.set program_640.num_vgpr, 24
	.set program_640.num_agpr, 0
	.set program_640.numbered_sgpr, 8
	.set program_640.num_named_barrier, 0
	.set program_640.private_seg_size, 0
	.set program_640.uses_vcc, 1
	.set program_640.uses_flat_scratch, 0
	.set program_640.has_dyn_sized_stack, 0
	.set program_640.has_recursion, 0
	.set program_640.has_indirect_call, 0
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
    .group_segment_fixed_size: 2560
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_640
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         program_640.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
