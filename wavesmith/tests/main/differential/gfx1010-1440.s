	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1440
	.globl	program_1440
	.p2align	8
	.type	program_1440,@function
program_1440:
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 0x5d, v0
	v_add_nc_u32_e32 v2, 1, v0
	v_add_nc_u32_e32 v3, 2, v0
	s_mov_b32 s8, 0x96c52b90
	s_mov_b32 s9, 0xc050e545
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x3ff, v2
	v_and_b32_e32 v3, 0x3ff, v3
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 1, v2
	v_lshlrev_b32_e32 v3, 1, v3
	s_waitcnt lgkmcnt(0)
	global_load_ushort v6, v1, s[2:3]
	s_load_dwordx2 s[0:1], s[2:3], 0x22f0
	v_lshlrev_b32_e32 v1, 1, v0
	s_clause 0x2
	global_load_ushort v9, v1, s[2:3]
	global_load_ushort v10, v2, s[2:3]
	global_load_ushort v11, v3, s[2:3]
	s_waitcnt lgkmcnt(0)
	v_floor_f64_e32 v[1:2], s[0:1]
	s_clause 0x1
	s_load_dwordx2 s[0:1], s[2:3], 0x2088
	s_load_dwordx2 s[6:7], s[2:3], 0x2130
	s_waitcnt lgkmcnt(0)
	v_add_f64 v[3:4], s[0:1], -s[6:7]
	v_min_f64 v[1:2], v[1:2], s[8:9]
	v_cvt_u32_f64_e32 v12, v[3:4]
	v_add_f64 v[1:2], v[1:2], 0
	v_cvt_i32_f64_e32 v8, v[3:4]
	v_cmp_gt_f64_e64 s1, 0x40e00000, |v[3:4]|
	v_cmp_lt_f64_e32 vcc_lo, -1.0, v[3:4]
	v_cmp_gt_f64_e64 s0, 0x41f00000, v[3:4]
	v_cvt_f32_f64_e32 v13, v[3:4]
	v_mul_hi_u32 v7, 0xaaaaaaab, v12
	v_cvt_i32_f64_e32 v5, v[1:2]
	v_cndmask_b32_e64 v8, 3, v8, s1
	v_cmp_gt_f64_e64 s1, 0x41e00000, |v[1:2]|
	s_and_b32 vcc_lo, vcc_lo, s0
	s_mov_b32 s0, -1
	v_lshrrev_b32_e32 v7, 1, v7
	v_mul_lo_u32 v14, v7, 3
	v_mul_u32_u24_e32 v7, 6, v0
	v_sub_nc_u32_e32 v12, v12, v14
	v_cvt_f32_i32_e32 v15, v5
	v_xor_b32_e32 v14, 0xffff, v5
	v_cndmask_b32_e32 v12, 0, v12, vcc_lo
	v_cmp_gt_f64_e64 vcc_lo, 0x40e00000, |v[1:2]|
	v_cndmask_b32_e64 v15, 0x40400000, v15, s1
	v_lshl_add_u32 v12, v12, 1, v7
	v_cndmask_b32_e32 v14, 0xfffc, v14, vcc_lo
	v_cmp_ge_f32_e32 vcc_lo, v15, v13
	s_and_b32 vcc_lo, exec_lo, vcc_lo
	s_waitcnt vmcnt(3)
	v_and_b32_e32 v6, v6, v8
	v_or_b32_e32 v6, v6, v14
	s_waitcnt vmcnt(2)
	ds_write_b16 v7, v9
	s_waitcnt vmcnt(1)
	ds_write_b16 v7, v10 offset:2
	s_waitcnt vmcnt(0)
	ds_write_b16 v7, v11 offset:4
	ds_write_b16 v12, v6
	s_cbranch_vccz .LBB0_6
	v_cvt_f32_f64_e32 v6, v[1:2]
	s_load_dword s0, s[2:3], 0x1838
	s_waitcnt lgkmcnt(0)
	v_cmp_neq_f32_e64 s0, s0, v6
	s_and_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .LBB0_3
	v_mov_b32_e32 v6, 0
	s_clause 0x1
	s_waitcnt_vscnt null, 0x0
	global_load_ubyte v9, v6, s[2:3] offset:76
	global_load_ubyte v10, v6, s[2:3] offset:46
	s_waitcnt vmcnt(0)
	v_cmp_eq_u32_e64 s0, v9, v10
.LBB0_3:
	s_andn2_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .LBB0_5
	v_cmp_gt_f64_e64 vcc_lo, 0x40600000, |v[1:2]|
	v_cndmask_b32_e32 v5, 3, v5, vcc_lo
	s_waitcnt_vscnt null, 0x0
	ds_write_b16 v7, v5
.LBB0_5:
	s_mov_b32 s0, 0
.LBB0_6:
	s_load_dwordx2 s[4:5], s[4:5], 0x8
	s_andn2_b32 vcc_lo, exec_lo, s0
	s_cbranch_vccnz .LBB0_9
	v_mov_b32_e32 v5, 0x800
	v_add_nc_u32_e32 v6, 51, v0
	s_mov_b32 s0, 3
	s_waitcnt_vscnt null, 0x0
	global_load_ushort v5, v5, s[2:3] offset:196
	v_and_b32_e32 v6, 0x3ff, v6
	v_lshlrev_b32_e32 v6, 1, v6
	global_load_ushort v9, v6, s[2:3]
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v5, v5
	v_cvt_f64_f32_e32 v[5:6], v5
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, v9, v8
.LBB0_8:
	v_mul_f64 v[1:2], v[1:2], v[5:6]
	s_cmp_lg_u32 s0, 3
	s_cselect_b32 s1, s0, 0
	s_add_i32 s0, s0, -1
	v_lshl_add_u32 v9, s1, 1, v7
	s_cmp_eq_u32 s0, 0
	ds_write_b16 v9, v8
	s_cbranch_scc0 .LBB0_8
.LBB0_9:
	v_add_nc_u32_e32 v5, 54, v0
	v_cmp_o_f64_e32 vcc_lo, v[3:4], v[3:4]
	v_cmp_o_f64_e64 s0, v[1:2], v[1:2]
	v_mul_i32_i24_e32 v10, -6, v0
	v_mov_b32_e32 v9, 0
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v5, 2, v5
	s_waitcnt_vscnt null, 0x0
	global_load_dword v5, v5, s[2:3]
	v_cndmask_b32_e32 v4, 0x3fea0000, v4, vcc_lo
	v_cndmask_b32_e32 v3, 0, v3, vcc_lo
	v_cndmask_b32_e64 v2, 0x3fea0000, v2, s0
	v_cndmask_b32_e64 v1, 0, v1, s0
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v6, 0xaaaaaaab, v5
	v_lshrrev_b32_e32 v6, 1, v6
	v_lshl_add_u32 v6, v6, 1, v6
	v_sub_nc_u32_e32 v5, v5, v6
	v_lshl_add_u32 v5, v5, 1, v7
	v_lshlrev_b32_e32 v7, 3, v0
	v_mul_hi_i32_i24_e32 v0, -6, v0
	ds_read_u16 v8, v5
	s_waitcnt lgkmcnt(0)
	v_add_co_u32 v5, s1, s4, v7
	v_add_co_ci_u32_e64 v6, s1, s5, 0, s1
	v_add_co_u32 v5, vcc_lo, v5, v10
	v_add_co_ci_u32_e32 v6, vcc_lo, v6, v0, vcc_lo
	global_store_dwordx2 v7, v[3:4], s[4:5]
	global_store_dwordx2 v7, v[1:2], s[4:5] offset:640
	global_store_short v[5:6], v9, off offset:1280
	global_store_short v[5:6], v8, off offset:1440
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1440
		.amdhsa_group_segment_fixed_size 480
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
		.amdhsa_next_free_vgpr 16
		.amdhsa_next_free_sgpr 10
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
	.size	program_1440, .Lfunc_end0-program_1440
	.set program_1440.num_vgpr, 16
	.set program_1440.num_agpr, 0
	.set program_1440.numbered_sgpr, 10
	.set program_1440.num_named_barrier, 0
	.set program_1440.private_seg_size, 0
	.set program_1440.uses_vcc, 1
	.set program_1440.uses_flat_scratch, 0
	.set program_1440.has_dyn_sized_stack, 0
	.set program_1440.has_recursion, 0
	.set program_1440.has_indirect_call, 0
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
    .group_segment_fixed_size: 480
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_1440
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         program_1440.kd
    .uses_dynamic_stack: false
    .vgpr_count:     16
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
