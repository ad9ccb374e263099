	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_640
	.globl	program_640
	.p2align	8
	.type	program_640,@function
program_640:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_add_nc_u32_e32 v2, 1, v0
	v_add_nc_u32_e32 v4, 2, v0
	v_add_nc_u32_e32 v5, 3, v0
	v_mad_u32_u24 v3, v0, 3, 0x78
	v_add_nc_u32_e32 v6, 4, v0
	v_and_b32_e32 v1, 0x1ff, v0
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v4, 0x1ff, v4
	v_and_b32_e32 v5, 0x1ff, v5
	v_and_b32_e32 v7, 0x7ff, v3
	v_and_b32_e32 v6, 0x1ff, v6
	v_lshlrev_b32_e32 v1, 2, v1
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v4, 2, v4
	v_lshlrev_b32_e32 v5, 2, v5
	v_lshlrev_b32_e32 v6, 2, v6
	v_mad_u32_u24 v8, v0, 3, 37
	s_waitcnt lgkmcnt(0)
	s_clause 0x7
	global_load_ubyte v10, v7, s[0:1]
	global_load_dword v12, v1, s[0:1]
	global_load_dword v13, v2, s[0:1]
	global_load_dword v14, v4, s[0:1]
	global_load_dword v15, v5, s[0:1]
	global_load_dword v16, v6, s[0:1]
	global_load_ubyte v11, v0, s[0:1] offset:101
	global_load_ubyte v17, v0, s[0:1] offset:65
	v_mov_b32_e32 v1, 3
	v_add_nc_u32_e32 v4, 10, v0
	v_add_nc_u32_e32 v2, 5, v0
	v_add_nc_u32_e32 v5, 43, v0
	v_add_nc_u32_e32 v6, 6, v0
	v_add_nc_u32_e32 v7, 7, v0
	v_lshlrev_b32_sdwa v4, v1, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v5, 0x1ff, v5
	v_and_b32_e32 v6, 0x1ff, v6
	v_and_b32_e32 v7, 0x1ff, v7
	global_load_dword v18, v4, s[0:1]
	s_load_dword s5, s[0:1], 0xdc
	v_lshlrev_b32_sdwa v1, v1, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v4, 2, v5
	v_lshlrev_b32_e32 v5, 2, v6
	v_lshlrev_b32_e32 v6, 2, v7
	s_clause 0x4
	global_load_dwordx2 v[8:9], v1, s[0:1]
	global_load_dword v20, v2, s[0:1]
	global_load_dword v21, v5, s[0:1]
	global_load_dword v22, v6, s[0:1]
	global_load_dword v19, v4, s[0:1]
	s_load_dword s4, s[0:1], 0xe4
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s5, s5, s4
	s_or_b32 s4, s5, 1
	s_add_i32 s4, s4, 0xb23e325c
	v_cvt_f32_i32_e32 v5, s4
	s_cmp_gt_i32 s4, -1
	s_cselect_b32 s4, -1, 0
	v_cvt_f16_f32_e32 v5, v5
	s_waitcnt vmcnt(13)
	v_lshlrev_b16 v1, 8, v10
	v_cvt_f32_f16_e32 v10, v5
	v_cmp_gt_f32_e32 vcc_lo, 0x5f800000, v10
	s_waitcnt vmcnt(7)
	v_and_b32_e32 v2, 7, v11
	s_waitcnt vmcnt(6)
	v_or_b32_e32 v1, v1, v17
	v_cvt_u32_f32_e32 v10, v10
	v_mov_b32_e32 v11, 0
	s_and_b32 vcc_lo, s4, vcc_lo
	v_lshlrev_b16 v1, v2, v1
	v_cndmask_b32_e32 v10, 3, v10, vcc_lo
	v_lshrrev_b16 v4, 8, v1
	v_and_b32_e32 v6, 0xffff, v4
	v_cvt_f64_u32_e32 v[1:2], v6
	s_waitcnt vmcnt(5)
	v_mad_u64_u32 v[10:11], s4, v18, v6, v[10:11]
	v_frexp_mant_f64_e64 v[1:2], v[1:2] clamp
	v_cvt_u32_f64_e32 v7, v[1:2]
	v_cmp_lt_f64_e32 vcc_lo, -1.0, v[1:2]
	v_cvt_i32_f64_e32 v17, v[1:2]
	v_and_b32_e32 v23, 7, v7
	v_lshlrev_b32_e32 v7, 5, v0
	s_waitcnt vmcnt(0)
	v_add_nc_i32 v17, v19, v17 clamp
	v_cndmask_b32_e32 v18, 3, v23, vcc_lo
	v_cmp_lt_u64_e32 vcc_lo, v[10:11], v[8:9]
	v_lshl_or_b32 v18, v18, 2, v7
	ds_write2_b32 v7, v12, v13 offset1:1
	ds_write2_b32 v7, v14, v15 offset0:2 offset1:3
	ds_write2_b32 v7, v16, v20 offset0:4 offset1:5
	ds_write2_b32 v7, v21, v22 offset0:6 offset1:7
	ds_write_b32 v18, v17
	s_and_saveexec_b32 s4, vcc_lo
	s_cbranch_execz .LBB0_2
	v_add_nc_u32_e32 v3, -12, v3
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v3, 2, v3
	s_waitcnt_vscnt null, 0x0
	global_load_dword v3, v3, s[0:1]
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v3, 7, v3
	v_lshrrev_b32_e32 v3, v3, v6
	v_and_b32_e32 v6, 7, v6
	v_bfe_u32 v3, v3, 0, v6
	v_add_nc_u16 v4, v4, v3
.LBB0_2:
	s_waitcnt_depctr depctr_vm_vsrc(0)
	s_or_b32 exec_lo, exec_lo, s4
	v_add_nc_u32_e32 v3, 48, v0
	v_lshlrev_b32_e32 v12, 1, v0
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v3, 2, v3
	s_waitcnt_vscnt null, 0x0
	global_load_dword v3, v3, s[0:1]
	v_add_co_u32 v6, s0, s2, v0
	v_add_co_u32 v10, vcc_lo, v6, v0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v3, 7, v3
	v_lshl_add_u32 v3, v3, 2, v7
	v_add_co_ci_u32_e64 v7, s0, s3, 0, s0
	ds_read_b32 v3, v3
	v_mad_u64_u32 v[8:9], s0, v0, 7, v[6:7]
	v_add_co_ci_u32_e32 v11, vcc_lo, 0, v7, vcc_lo
	v_add_co_u32 v12, vcc_lo, v10, v12
	v_add_co_ci_u32_e32 v13, vcc_lo, 0, v11, vcc_lo
	global_store_byte v[6:7], v4, off
	global_store_dwordx2 v[8:9], v[1:2], off offset:80
	global_store_short v[10:11], v5, off offset:720
	s_waitcnt lgkmcnt(0)
	global_store_dword v[12:13], v3, off offset:880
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
		.amdhsa_next_free_sgpr 6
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
	.set program_640.numbered_sgpr, 6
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
    .sgpr_count:     8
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
